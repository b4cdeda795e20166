package dev.whirl;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;

/**
 * New arrays that start as copies. C2 skips filling such an array with zeros, but at one call for each picture it would
 * take thousands of pictures to compile the copy. So the first large copies each come with many empty ones.
 */
final class ArrayCopies {
    private static final int LARGE = 1 << 18;
    private static final int ROUNDS = 8;
    private static final int EMPTY_CALLS = 2000;

    private static final AtomicInteger BYTE_ROUNDS = new AtomicInteger();
    private static final AtomicInteger SHORT_ROUNDS = new AtomicInteger();
    private static final AtomicInteger INT_ROUNDS = new AtomicInteger();

    private ArrayCopies() {}

    static MemorySegment of(byte[] array, int from, int length) {
        return primed(BYTE_ROUNDS, length, n -> {
            byte[] copy = new byte[n];
            System.arraycopy(array, from, copy, 0, n);
            return MemorySegment.ofArray(copy);
        });
    }

    static MemorySegment of(short[] array, int from, int length) {
        return primed(SHORT_ROUNDS, length, n -> {
            short[] copy = new short[n];
            System.arraycopy(array, from, copy, 0, n);
            return MemorySegment.ofArray(copy);
        });
    }

    static MemorySegment of(int[] array, int from, int length) {
        return primed(INT_ROUNDS, length, n -> {
            int[] copy = new int[n];
            System.arraycopy(array, from, copy, 0, n);
            return MemorySegment.ofArray(copy);
        });
    }

    private static MemorySegment primed(AtomicInteger rounds, int length, IntFunction<MemorySegment> copier) {
        MemorySegment copy = copier.apply(length);
        if (length >= LARGE && rounds.get() < ROUNDS) {
            rounds.incrementAndGet();
            for (int k = 0; k < EMPTY_CALLS; k++) {
                var _ = copier.apply(0);
            }
        }
        return copy;
    }
}
