package dev.whirl.graph;

/** The mean of 2·radius + 1 samples along one axis, by a running sum, so at one cost for any radius. Edges repeat. */
public record Box(Planes source, Axis axis, int radius) implements SameSize {
    @Override
    public int reachX() {
        return axis == Axis.X ? radius : 0;
    }

    @Override
    public int reachY() {
        return axis == Axis.Y ? radius : 0;
    }
}
