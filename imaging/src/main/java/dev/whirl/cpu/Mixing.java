package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.graph.Mix;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/** The {@link Mix} of two 8-bit pictures. Weights have 16 bits. */
final class Mixing {
    private static final int ONE = 1 << 16;

    /** Plain loops mix this many bytes before the Vector API's would have been compiled, and give the same ones. */
    private static final AtomicLong PLAIN_BYTES_LEFT = new AtomicLong(32 << 20);

    private Mixing() {}

    static void mix(Picture a, Picture b, float t, Picture target, Scratch scratch) {
        Layout layout = target.layout();
        if (!layout.hasAlpha()
                && Loops.BEST.hasVectors()
                && isWarranted(target)
                && !a.overlaps(target)
                && !b.overlaps(target)) {
            mixEvenly(a, b, Math.round(t * ONE), target, scratch);
            return;
        }
        int alphaShift = layout.hasAlpha() ? Words.shiftOf(layout, 3) : -1;
        for (int p = 0; p < layout.planes(); p++) {
            int bytes = (int) target.format().rowBytes(p, target.width());
            int n = Math.ceilDiv(bytes, 4);
            int[] first = scratch.ints(n);
            int[] second = scratch.ints(n);
            int[] mixed = scratch.ints(n);
            int[] even = scratch.ints(n);
            int[] weighed = layout.hasAlpha() ? scratch.ints(n) : even;
            Arrays.fill(even, 0, n, Math.round(t * ONE));
            for (int y = 0; y < layout.planeHeight(p, target.height()); y++) {
                MemorySegment.copy(a.plane(p).bytes(), a.plane(p).row(y), MemorySegment.ofArray(first), 0, bytes);
                MemorySegment.copy(b.plane(p).bytes(), b.plane(p).row(y), MemorySegment.ofArray(second), 0, bytes);
                if (layout.hasAlpha()) {
                    weighByAlpha(first, second, alphaShift, t, weighed, n);
                }
                for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                    mixByte(first, second, shift, shift == alphaShift ? even : weighed, mixed, n);
                }
                Plane to = target.plane(p);
                MemorySegment.copy(MemorySegment.ofArray(mixed), 0, to.bytes(), to.row(y), bytes);
            }
        }
    }

    private static boolean isWarranted(Picture target) {
        return PLAIN_BYTES_LEFT.get() < 0
                || PLAIN_BYTES_LEFT.addAndGet(-target.format().bytes(target.width(), target.height())) < 0;
    }

    /** Without alpha, with the Vector API, into other memory. */
    static void mixEvenly(Picture a, Picture b, int weight, Picture target, Scratch scratch) {
        for (int p = 0; p < target.layout().planes(); p++) {
            ByteRows first = new ByteRows(a, p, scratch);
            ByteRows second = new ByteRows(b, p, scratch);
            ByteRows out = new ByteRows(target, p, scratch);
            for (int y = 0; y < out.height(); y++) {
                VectorBytes.mix(first.read(y), second.read(y), weight, out.begin(y), out.length());
                out.finish(y);
            }
        }
    }

    /** A trace of alpha on both sides gives plain t where neither pixel is visible. */
    private static void weighByAlpha(int[] a, int[] b, int shift, float t, int[] weights, int n) {
        for (int i = 0; i < n; i++) {
            float fromA = (1 - t) * (((a[i] >> shift) & 255) + 1e-9f);
            float fromB = t * (((b[i] >> shift) & 255) + 1e-9f);
            weights[i] = (int) (ONE * fromB / (fromA + fromB) + 0.5f);
        }
    }

    /** Shifts the mixed byte into {@code out} from the top, so four calls fill it. */
    private static void mixByte(int[] a, int[] b, int shift, int[] weights, int[] out, int n) {
        for (int i = 0; i < n; i++) {
            int from = (a[i] >> shift) & 255;
            int mixed = from + (((((b[i] >> shift) & 255) - from) * weights[i] + ONE / 2) >> 16);
            out[i] = (out[i] >>> 8) | (mixed << 24);
        }
    }
}
