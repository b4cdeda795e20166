package dev.whirl.engine;

import dev.whirl.Device;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.concurrent.ThreadLocalRandom;

/** Two buffers on a device, and the timed runs over them that {@link dev.whirl.Bandwidth} is made from. */
public interface MemoryProbe extends AutoCloseable {
    /** The bytes from one read to the next. */
    int STRIDE = 16;

    /** A read that finds this value writes, so no compiler can drop the reads. No buffer holds it. */
    float NEEDLE = 12345;

    /** The times of one copy; those of its transfers are 0 on the CPU. */
    record Copy(long nanos, long uploadNanos, long downloadNanos) {}

    Device device();

    /** The size of each buffer: a power of two. */
    int bytes();

    /** Compiles what {@link #read} runs, without running it. */
    default void prepareRead() {}

    /** The nanoseconds of {@code bytes() / STRIDE} reads that go round a working set, whose size is a power of two. */
    long read(int workingSet);

    /** Copies the first buffer to the second. */
    Copy copy();

    /** Whether the second buffer now equals the first. */
    boolean copyMatches();

    @Override
    void close();

    /** The size of each buffer where both, with their headers, must fit {@code memory}. */
    static int bufferBytes(Device device, long memory) {
        return (int) Long.highestOneBit(Math.min(memory / 2 - 4096, device.gpu() ? 512 << 20 : 256 << 20));
    }

    /** Fills a buffer with negative floats that differ from place to place and from one call to the next. */
    static void fill(MemorySegment buffer) {
        int salt = ThreadLocalRandom.current().nextInt();
        int floats = (int) (buffer.byteSize() / Float.BYTES);
        for (int i = 0; i < floats; i++) {
            buffer.setAtIndex(ValueLayout.JAVA_FLOAT, i, -1f - ((i * 0x9e3779b1 + salt) >>> 8));
        }
    }
}
