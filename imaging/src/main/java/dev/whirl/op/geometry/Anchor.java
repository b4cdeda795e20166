package dev.whirl.op.geometry;

/** One of nine places in a rectangle. */
public enum Anchor {
    TOP_LEFT,
    TOP,
    TOP_RIGHT,
    LEFT,
    CENTER,
    RIGHT,
    BOTTOM_LEFT,
    BOTTOM,
    BOTTOM_RIGHT;

    /** The left edge of something with {@code room} columns to spare, moved {@code inset} columns inwards or right. */
    public long left(long room, int inset) {
        return switch (this) {
            case TOP_LEFT, LEFT, BOTTOM_LEFT -> inset;
            case TOP, CENTER, BOTTOM -> Math.floorDiv(room, 2) + inset;
            case TOP_RIGHT, RIGHT, BOTTOM_RIGHT -> room - inset;
        };
    }

    /** The top edge of something with {@code room} rows to spare, moved {@code inset} rows inwards or down. */
    public long top(long room, int inset) {
        return switch (this) {
            case TOP_LEFT, TOP, TOP_RIGHT -> inset;
            case LEFT, CENTER, RIGHT -> Math.floorDiv(room, 2) + inset;
            case BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT -> room - inset;
        };
    }
}
