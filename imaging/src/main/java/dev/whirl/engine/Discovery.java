package dev.whirl.engine;

import dev.whirl.Device;
import dev.whirl.EngineOptions;
import dev.whirl.WhirlException;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks for TornadoVM's devices, once, and explains their absence. */
public final class Discovery {
    private static volatile boolean started;

    private record Found(
            @Nullable DeviceProvider provider,
            List<Device> devices,
            @Nullable String failure) {
        /** Searched for at first use, which {@link #isStarted} is not. */
        static final Found ONCE = search();
    }

    private Discovery() {}

    private static Found search() {
        Optional<DeviceProvider> provider = Sdk.isOnThisJvm()
                ? ServiceLoader.load(DeviceProvider.class, Discovery.class.getClassLoader())
                        .findFirst()
                : Optional.empty();
        try {
            return new Found(
                    provider.orElse(null), provider.map(DeviceProvider::devices).orElse(List.of()), null);
        } catch (WhirlException e) {
            return new Found(null, List.of(), e.getMessage());
        }
    }

    /** Every TornadoVM device, best first. */
    public static List<Device> devices() {
        return Found.ONCE.devices();
    }

    /** Why none of {@link #devices} is a GPU, and the remedy. */
    public static Optional<String> whyNoGpu() {
        if (devices().stream().anyMatch(Device::gpu)) {
            return Optional.empty();
        } else if (Found.ONCE.failure() != null) {
            return Optional.of(Found.ONCE.failure());
        } else if (!Sdk.isOnThisJvm()) {
            return Optional.of(Sdk.whyNotOnThisJvm());
        } else if (Found.ONCE.provider() == null) {
            return Optional.of("whirl-tornado-kernels is not on the class path; add it, or build Whirl again now that"
                    + " the TornadoVM SDK is installed");
        }
        return Optional.of("TornadoVM found no GPU; " + Sdk.DRIVER_REMEDY);
    }

    /** Opens the device that the options name, or else the best. */
    public static DeviceEngine open(EngineOptions options) {
        DeviceEngine engine = provider().open(device(options), options);
        started = true;
        return engine;
    }

    /** Whether an engine has been opened in this JVM, so that TornadoVM's start is paid for. */
    public static boolean isStarted() {
        return started;
    }

    /** Opens the bandwidth probe on the device that the options name, or else the best. */
    public static MemoryProbe probe(EngineOptions options) {
        return provider().probe(device(options), options);
    }

    private static DeviceProvider provider() {
        DeviceProvider provider = Found.ONCE.provider();
        if (provider == null || devices().isEmpty()) {
            throw new WhirlException(
                    "the tornado engine cannot start: " + whyNoGpu().orElseThrow());
        }
        return provider;
    }

    private static Device device(EngineOptions options) {
        return devices().stream()
                .filter(candidate -> options.device() == null || candidate.id().equals(options.device()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no device " + options.device() + "; choose "
                        + devices().stream().map(Device::id).collect(Collectors.joining(", ")) + " or cpu"));
    }

    /** Opens the best GPU, if there is one. */
    public static Optional<DeviceEngine> openGpu(EngineOptions options) {
        return devices().stream().filter(Device::gpu).findFirst().map(gpu -> open(options.withDevice(gpu.id())));
    }
}
