package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.graph.Mix;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The {@link Mix} of two 8-bit pictures, four bytes to an int, in loops short enough for C2 to vectorise. */
final class Mixing {
    private static final int ONE = 1 << 16;

    private Mixing() {}

    static void mix(Picture a, Picture b, float t, Picture target, Scratch scratch) {
        Layout layout = target.layout();
        int even = Math.round(t * ONE);
        for (int p = 0; p < layout.planes(); p++) {
            int bytes = (int) target.format().rowBytes(p, target.width());
            int n = Math.ceilDiv(bytes, 4);
            int[] first = scratch.ints(n);
            int[] second = scratch.ints(n);
            int[] mixed = scratch.ints(n);
            int[] weights = scratch.ints(n);
            for (int y = 0; y < layout.planeHeight(p, target.height()); y++) {
                MemorySegment.copy(a.plane(p).bytes(), a.plane(p).row(y), MemorySegment.ofArray(first), 0, bytes);
                MemorySegment.copy(b.plane(p).bytes(), b.plane(p).row(y), MemorySegment.ofArray(second), 0, bytes);
                if (layout.hasAlpha()) {
                    mixWithAlpha(first, second, Words.shiftOf(layout, 3), t, weights, mixed, n);
                } else {
                    mixLowBytes(first, second, even, mixed, n);
                    mixHighBytes(first, second, even, mixed, n);
                }
                Plane to = target.plane(p);
                MemorySegment.copy(MemorySegment.ofArray(mixed), 0, to.bytes(), to.row(y), bytes);
            }
        }
    }

    private static void mixLowBytes(int[] a, int[] b, int weight, int[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] + change((b[i] & 255) - (a[i] & 255), weight) + (change(((b[i] >> 8) & 255) - ((a[i] >> 8) & 255), weight) << 8);
        }
    }

    private static void mixHighBytes(int[] a, int[] b, int weight, int[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] += (change(((b[i] >> 16) & 255) - ((a[i] >> 16) & 255), weight) << 16) + (change((b[i] >>> 24) - (a[i] >>> 24), weight) << 24);
        }
    }

    /** What to add to a byte. The sum is again a byte, so nothing carries into the next. */
    private static int change(int difference, int weight) {
        return (difference * weight + ONE / 2) >> 16;
    }

    private static void mixWithAlpha(int[] a, int[] b, int alphaShift, float t, int[] weights, int[] out, int n) {
        System.arraycopy(a, 0, out, 0, n);
        weighByAlpha(a, b, alphaShift, t, weights, n);
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            if (shift != alphaShift) {
                mixByte(a, b, shift, weights, out, n);
            }
        }
        Arrays.fill(weights, 0, n, Math.round(t * ONE));
        mixByte(a, b, alphaShift, weights, out, n);
    }

    /** A trace of alpha on both sides gives plain t where neither pixel is visible. */
    private static void weighByAlpha(int[] a, int[] b, int shift, float t, int[] weights, int n) {
        for (int i = 0; i < n; i++) {
            float fromA = (1 - t) * (((a[i] >> shift) & 255) + 1e-9f);
            float fromB = t * (((b[i] >> shift) & 255) + 1e-9f);
            weights[i] = (int) (ONE * fromB / (fromA + fromB) + 0.5f);
        }
    }

    private static void mixByte(int[] a, int[] b, int shift, int[] weights, int[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] += change(((b[i] >> shift) & 255) - ((a[i] >> shift) & 255), weights[i]) << shift;
        }
    }
}
