package dev.whirl;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How to open an engine.
 *
 * @param device a {@link Device#id}, or null for the best; naming one makes {@code AUTO} mean that device
 * @param profile whether a TornadoVM device times its kernels, which slows each run a little
 * @param threads how many threads share the CPU's part of a run
 * @param deviceMemory the most bytes to hold on a device; larger jobs are tiled
 */
public record EngineOptions(EngineKind kind, @Nullable String device, boolean profile, int threads, long deviceMemory) {
    private static final long DEFAULT_DEVICE_MEMORY = 2L << 30;

    public EngineOptions {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, not " + threads);
        }
        if (deviceMemory < 1 << 20) {
            throw new IllegalArgumentException("deviceMemory must be at least 1 MiB, not " + deviceMemory + " bytes");
        }
        if (device != null) {
            EngineKind owner = device.equals("cpu") ? EngineKind.CPU : EngineKind.TORNADO;
            if (kind != EngineKind.AUTO && kind != owner) {
                throw new IllegalArgumentException("device " + device + " belongs to the " + owner + " engine, not to "
                        + kind + "; name only one of the two");
            }
            kind = owner;
        }
    }

    /** The best device of an engine, on all cores, with the memory in {@code whirl.deviceMemoryMb} or else 2 GiB. */
    public static EngineOptions of(EngineKind kind) {
        long memory = Long.getLong("whirl.deviceMemoryMb", DEFAULT_DEVICE_MEMORY >> 20) << 20;
        return new EngineOptions(kind, null, false, Runtime.getRuntime().availableProcessors(), memory);
    }

    /** The options in the system properties {@code whirl.engine} (auto, cpu or tornado) and {@code whirl.device}. */
    public static EngineOptions fromSystemProperties() {
        String name = System.getProperty("whirl.engine", "auto");
        EngineKind kind = Arrays.stream(EngineKind.values())
                .filter(candidate -> candidate.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("whirl.engine must be auto, cpu or tornado, not '" + name + "'"));
        return of(kind).withDevice(System.getProperty("whirl.device"));
    }

    public EngineOptions withDevice(@Nullable String id) {
        return new EngineOptions(kind, id, profile, threads, deviceMemory);
    }

    public EngineOptions withProfile(boolean on) {
        return new EngineOptions(kind, device, on, threads, deviceMemory);
    }

    public EngineOptions withThreads(int count) {
        return new EngineOptions(kind, device, profile, count, deviceMemory);
    }

    public EngineOptions withDeviceMemory(long bytes) {
        return new EngineOptions(kind, device, profile, threads, bytes);
    }
}
