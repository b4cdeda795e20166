package dev.whirl.tornado.kernel;

import dev.whirl.engine.MemoryProbe;
import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * The bandwidth probe. A thread makes all its loads before it uses one, and neighbouring threads load neighbouring places.
 *
 * <p>Params: the serial to stamp, the number of threads, and the reads in the working set less one.
 */
public final class ProbeKernels {
    /** The threads of a work group. */
    public static final int GROUP = 256;

    /** The loads of a thread, a group apart. */
    public static final int LOADS = 8;

    /** Where a buffer starts in its array: after the array's 16-byte header, on a line of 128 bytes. */
    public static final int START = 28;

    private static final int STEP = MemoryProbe.STRIDE / Float.BYTES;

    private ProbeKernels() {}

    private static int firstOf(int thread) {
        return (thread & -GROUP) * LOADS + (thread & (GROUP - 1));
    }

    /** Read t is of the float at byte 16·(t mod n). */
    public static void stridedRead(IntArray params, FloatArray source, IntArray stamp) {
        int serial = params.get(0);
        int threads = params.get(1);
        int mask = params.get(2);
        for (@Parallel int i = 0; i < threads; i++) {
            int t = firstOf(i);
            float v0 = source.get(START + STEP * (t & mask));
            float v1 = source.get(START + STEP * ((t + GROUP) & mask));
            float v2 = source.get(START + STEP * ((t + 2 * GROUP) & mask));
            float v3 = source.get(START + STEP * ((t + 3 * GROUP) & mask));
            float v4 = source.get(START + STEP * ((t + 4 * GROUP) & mask));
            float v5 = source.get(START + STEP * ((t + 5 * GROUP) & mask));
            float v6 = source.get(START + STEP * ((t + 6 * GROUP) & mask));
            float v7 = source.get(START + STEP * ((t + 7 * GROUP) & mask));
            // One test of the sum, since with a test for each, the compiler would put each load after the last test.
            if (v0 + v1 + v2 + v3 + v4 + v5 + v6 + v7 == MemoryProbe.NEEDLE) {
                stamp.set(1, serial);
            }
            if (i == 0) {
                stamp.set(0, serial);
            }
        }
    }

    public static void copyBuffer(IntArray params, FloatArray source, FloatArray target, IntArray stamp) {
        int serial = params.get(0);
        int threads = params.get(1);
        for (@Parallel int i = 0; i < threads; i++) {
            int at = START + firstOf(i);
            float v0 = source.get(at);
            float v1 = source.get(at + GROUP);
            float v2 = source.get(at + 2 * GROUP);
            float v3 = source.get(at + 3 * GROUP);
            float v4 = source.get(at + 4 * GROUP);
            float v5 = source.get(at + 5 * GROUP);
            float v6 = source.get(at + 6 * GROUP);
            float v7 = source.get(at + 7 * GROUP);
            target.set(at, v0);
            target.set(at + GROUP, v1);
            target.set(at + 2 * GROUP, v2);
            target.set(at + 3 * GROUP, v3);
            target.set(at + 4 * GROUP, v4);
            target.set(at + 5 * GROUP, v5);
            target.set(at + 6 * GROUP, v6);
            target.set(at + 7 * GROUP, v7);
            if (i == 0) {
                stamp.set(0, serial);
            }
        }
    }
}
