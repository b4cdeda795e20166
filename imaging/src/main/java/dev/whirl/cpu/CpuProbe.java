package dev.whirl.cpu;

import dev.whirl.Device;
import dev.whirl.EngineOptions;
import dev.whirl.engine.MemoryProbe;
import dev.whirl.engine.Workers;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.function.IntConsumer;

/** The bandwidth probe on the CPU engine's threads, over native memory. */
public final class CpuProbe implements MemoryProbe {
    private static final int PIECE = 256 << 10;
    private static final int PAGE = 4096;

    private final int threads;
    private final Device device;
    private final int bytes;
    private final Arena arena = Arena.ofShared();
    private final MemorySegment source;
    private final MemorySegment target;

    public CpuProbe(EngineOptions options) {
        threads = options.threads();
        device = CpuEngine.device(threads);
        bytes = MemoryProbe.bufferBytes(device, options.deviceMemory());
        source = arena.allocate(bytes, PAGE);
        target = arena.allocate(bytes, PAGE);
        MemoryProbe.fill(source);
    }

    @Override
    public Device device() {
        return device;
    }

    @Override
    public int bytes() {
        return bytes;
    }

    @Override
    public long read(int workingSet) {
        int run = Math.min(workingSet, PIECE);
        return timed(start -> {
            for (int done = 0; done < PIECE; done += run) {
                search(source.asSlice((start + done) % workingSet, run));
            }
        });
    }

    private void search(MemorySegment part) {
        int floats = (int) (part.byteSize() / Float.BYTES);
        for (int i = 0; i < floats; i += STRIDE / Float.BYTES) {
            if (part.getAtIndex(ValueLayout.JAVA_FLOAT, i) == NEEDLE) {
                target.set(ValueLayout.JAVA_INT, 0, 0);
            }
        }
    }

    @Override
    public Copy copy() {
        return new Copy(timed(start -> MemorySegment.copy(source, start, target, start, PIECE)), 0, 0);
    }

    /** The nanoseconds that the threads take over all pieces of a buffer, each given by its first byte. */
    private long timed(IntConsumer piece) {
        long start = System.nanoTime();
        Workers.run(bytes / PIECE, threads, index -> piece.accept(index * PIECE));
        return System.nanoTime() - start;
    }

    @Override
    public boolean copyMatches() {
        return source.mismatch(target) < 0;
    }

    @Override
    public void close() {
        arena.close();
    }
}
