package dev.whirl;

/** A rectangle of pixels. */
public record Rect(int x, int y, int width, int height) {
    /** From a top left corner up to, but not including, a right and a bottom edge; empty if they cross. */
    public static Rect between(int left, int top, int right, int bottom) {
        return new Rect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public long area() {
        return (long) width * height;
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    public Rect moved(int dx, int dy) {
        return new Rect(x + dx, y + dy, width, height);
    }

    /** Wider by {@code dx} on the left and on the right, and taller by {@code dy} above and below. */
    public Rect grown(int dx, int dy) {
        return new Rect(x - dx, y - dy, width + 2 * dx, height + 2 * dy);
    }

    public Rect intersection(Rect other) {
        return between(
                Math.max(x, other.x),
                Math.max(y, other.y),
                Math.min(right(), other.right()),
                Math.min(bottom(), other.bottom()));
    }

    /** The smallest rectangle that holds both. */
    public Rect union(Rect other) {
        return between(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()),
                Math.max(bottom(), other.bottom()));
    }

    /** The nearest part of {@code bounds}: the intersection, or else the closest pixels on its edge. Never empty. */
    public Rect clampedTo(Rect bounds) {
        return between(
                Math.clamp(x, bounds.x, bounds.right() - 1),
                Math.clamp(y, bounds.y, bounds.bottom() - 1),
                Math.clamp(right(), bounds.x + 1, bounds.right()),
                Math.clamp(bottom(), bounds.y + 1, bounds.bottom()));
    }

    /** Grown to whole chroma samples of a layout. */
    public Rect alignedTo(Layout layout) {
        int oddX = layout.shiftX(1);
        int oddY = layout.shiftY(1);
        return between(x & ~oddX, y & ~oddY, (right() + oddX) & ~oddX, (bottom() + oddY) & ~oddY);
    }
}
