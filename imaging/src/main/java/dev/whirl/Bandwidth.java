package dev.whirl;

import dev.whirl.cpu.CpuProbe;
import dev.whirl.engine.Discovery;
import dev.whirl.engine.MemoryProbe;
import dev.whirl.engine.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * How fast a device moves memory, in bytes a second: the ceiling for any operation that does little arithmetic. Each
 * figure is the best of several runs.
 *
 * @param bufferBytes the size of what was copied, and of the largest working set
 * @param copy a copy within the device, counting the bytes read plus the bytes written
 * @param upload from the host to the device; empty for the CPU
 * @param download from the device to the host; empty for the CPU
 * @param reads strided reads, from the smallest working set up
 */
public record Bandwidth(
        Device device, int bufferBytes, double copy, OptionalDouble upload, OptionalDouble download, List<Read> reads) {

    private static final int SMALLEST_SET = 16 << 10;
    private static final int RUNS = 10;

    /**
     * Reads of one float in every 16 bytes, round and round a working set.
     *
     * @param bytesPerSecond counts 16 bytes for each read, since memory moves whole lines
     */
    public record Read(int workingSet, double bytesPerSecond) {}

    public Bandwidth {
        reads = List.copyOf(reads);
    }

    /**
     * Measures the device that the options name; {@code AUTO} means the best GPU, or else the CPU. It takes a few seconds,
     * and two buffers that together fit {@link EngineOptions#deviceMemory}. A TornadoVM device keeps their host memory
     * for later use.
     *
     * @throws WhirlException if the device cannot be had, or its copy differs from the original
     */
    public static Bandwidth measure(EngineOptions options) {
        try (MemoryProbe probe = open(options)) {
            List<Read> reads = new ArrayList<>();
            for (int set = SMALLEST_SET; set <= probe.bytes(); set *= 2) {
                int workingSet = set;
                List<Long> times = repeat(() -> probe.read(workingSet));
                reads.add(new Read(set, best(probe.bytes(), times, Long::longValue)));
            }
            List<MemoryProbe.Copy> copies = repeat(probe::copy);
            if (!probe.copyMatches()) {
                throw new WhirlException(probe.device()
                        + " did not copy its buffer correctly; check its driver, or try another back end");
            }
            boolean remote = probe.device().engine() != EngineKind.CPU;
            return new Bandwidth(
                    probe.device(),
                    probe.bytes(),
                    best(2L * probe.bytes(), copies, MemoryProbe.Copy::nanos),
                    remote
                            ? OptionalDouble.of(best(probe.bytes(), copies, MemoryProbe.Copy::uploadNanos))
                            : OptionalDouble.empty(),
                    remote
                            ? OptionalDouble.of(best(probe.bytes(), copies, MemoryProbe.Copy::downloadNanos))
                            : OptionalDouble.empty(),
                    reads);
        }
    }

    private static MemoryProbe open(EngineOptions options) {
        boolean cpu = options.kind() == EngineKind.CPU
                || (options.kind() == EngineKind.AUTO && Discovery.whyNoGpu().isPresent());
        return cpu ? new CpuProbe(options) : Discovery.probe(options);
    }

    private static <T> List<T> repeat(Supplier<T> run) {
        return Stream.generate(() -> {
                    Workers.checkInterrupt(Thread.currentThread());
                    return run.get();
                })
                .limit(RUNS)
                .toList();
    }

    private static <T> double best(long bytes, List<T> runs, ToLongFunction<T> nanos) {
        return 1e9 * bytes / Math.max(1, runs.stream().mapToLong(nanos).min().orElseThrow());
    }
}
