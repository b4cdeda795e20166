package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/** Finds out whether an 8-bit picture's alpha can be ignored. */
final class Opacity {
    private static final ValueLayout.OfLong EIGHT = ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

    private Opacity() {}

    static boolean isFull(Picture picture) {
        Layout layout = picture.layout();
        if (!layout.hasAlpha()) {
            return true;
        }
        BytePlane plane = BytePlane.of(picture, 0);
        MemorySegment bytes = plane.plane().bytes();
        int offset = layout.offsetOf(layout.colorChannels());
        long alphas = 0;
        for (int i = offset; i < Long.BYTES; i += plane.stride()) {
            alphas |= 0xffL << (Byte.SIZE * i);
        }
        long[] longs = new long[plane.length() / Long.BYTES];
        for (int y = 0; y < plane.height(); y++) {
            long row = plane.plane().row(y);
            MemorySegment.copy(bytes, EIGHT, row, longs, 0, longs.length);
            boolean opaque = (common(longs) & alphas) == alphas;
            for (int i = longs.length * Long.BYTES + offset; i < plane.length(); i += plane.stride()) {
                opaque &= bytes.get(ValueLayout.JAVA_BYTE, row + i) == -1;
            }
            if (!opaque) {
                return false;
            }
        }
        return true;
    }

    private static long common(long[] longs) {
        long bits = -1;
        for (long eight : longs) {
            bits &= eight;
        }
        return bits;
    }
}
