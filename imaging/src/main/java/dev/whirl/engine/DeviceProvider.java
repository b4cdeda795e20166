package dev.whirl.engine;

import dev.whirl.Device;
import dev.whirl.EngineOptions;
import java.util.List;

/** The service through which {@code whirl-tornado-kernels} is found. Creating one must not touch TornadoVM. */
public interface DeviceProvider {
    /**
     * Starts the runtime and lists its devices, best first.
     *
     * @throws dev.whirl.WhirlException if the runtime cannot start; the message says what to do
     */
    List<Device> devices();

    /** Opens one of {@link #devices}. */
    DeviceEngine open(Device device, EngineOptions options);

    /** Opens the bandwidth probe on one of {@link #devices}. */
    MemoryProbe probe(Device device, EngineOptions options);
}
