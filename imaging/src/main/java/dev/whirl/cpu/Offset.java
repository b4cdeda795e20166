package dev.whirl.cpu;

import java.util.Optional;

/**
 * A table of bytes that only adds to each level, or to its negative, and clamps. Vectors of any width do that without a
 * table.
 *
 * @param flip 255 for the negative, otherwise 0
 */
record Offset(int flip, int added) {
    static Optional<Offset> of(byte[] table) {
        int first = table[0] & 255;
        int last = table[255] & 255;
        int flip = first > last ? 255 : 0;
        int least = Math.min(first, last);
        Offset offset = new Offset(flip, least > 0 ? least : Math.max(first, last) - 255);
        for (int level = 0; level < table.length; level++) {
            if ((table[level] & 255) != Math.clamp((level ^ flip) + offset.added, 0, 255)) {
                return Optional.empty();
            }
        }
        return Optional.of(offset);
    }

    boolean changesNothing() {
        return flip == 0 && added == 0;
    }
}
