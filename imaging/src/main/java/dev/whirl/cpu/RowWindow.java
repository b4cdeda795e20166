package dev.whirl.cpu;

import java.util.Arrays;

/** Rows of an 8-bit plane in one array of bytes: the plane's own where that will do, and otherwise copies in a few slots. */
final class RowWindow {
    final byte[] array;

    private final BytePlane plane;
    private final int margin;
    private final boolean shared;
    private final int[] held;

    /** For rows down to {@code last}, up to {@code slots} at once, with their edges repeated for {@code margin} pixels. */
    RowWindow(BytePlane plane, int last, int slots, int margin, Scratch scratch) {
        byte[] own = margin == 0 ? plane.arrayUpTo(Math.clamp(last, 0, plane.height() - 1)) : null;
        this.plane = plane;
        this.margin = margin;
        this.shared = own != null;
        this.held = new int[slots];
        this.array = own != null ? own : scratch.bytes(Math.multiplyExact(slots, pitch()));
        Arrays.fill(held, -1);
    }

    private int pitch() {
        return plane.length() + 2 * margin * plane.stride();
    }

    /** Where the row nearest to {@code y} starts. As many neighbouring rows as there are slots stay valid together. */
    int start(int y) {
        int row = Math.clamp(y, 0, plane.height() - 1);
        return shared ? plane.start(row) : start(row, row % held.length);
    }

    /** Where the row nearest to {@code y} starts, until the slot is used again. */
    int start(int y, int slot) {
        int row = Math.clamp(y, 0, plane.height() - 1);
        if (shared) {
            return plane.start(row);
        }
        int start = slot * pitch() + margin * plane.stride();
        if (held[slot] != row) {
            held[slot] = row;
            plane.read(row, array, start);
            int stride = plane.stride();
            for (int i = 0, end = start + plane.length(); i < margin * stride; i++) {
                array[start - 1 - i] = array[start - 1 - i + stride];
                array[end + i] = array[end + i - stride];
            }
        }
        return start;
    }
}
