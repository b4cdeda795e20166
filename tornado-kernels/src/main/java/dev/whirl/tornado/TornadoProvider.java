package dev.whirl.tornado;

import dev.whirl.Device;
import dev.whirl.EngineOptions;
import dev.whirl.WhirlException;
import dev.whirl.engine.DeclinedException;
import dev.whirl.engine.DeviceEngine;
import dev.whirl.engine.DeviceProvider;
import dev.whirl.engine.MemoryProbe;
import dev.whirl.engine.Sdk;
import java.util.List;

/** Offers TornadoVM's devices to {@link dev.whirl.Engines}. */
public final class TornadoProvider implements DeviceProvider {
    private static final String A_KERNEL = "dev/whirl/tornado/kernel/BilateralKernel.class";

    /** For {@link java.util.ServiceLoader}. */
    public TornadoProvider() {}

    @Override
    public List<Device> devices() {
        if (ClassLoader.getSystemResource(A_KERNEL) == null) {
            throw new WhirlException("TornadoVM reads kernels through the system class loader, which cannot see"
                    + " whirl-tornado-kernels; put its jar on the JVM's own class path, not inside another jar");
        }
        try {
            return DeviceThread.call("TornadoVM did not start", Devices::list);
        } catch (DeclinedException e) {
            return List.of();
        } catch (WhirlException e) {
            throw new WhirlException(e.getMessage() + "; " + Sdk.DRIVER_REMEDY, e);
        }
    }

    @Override
    public DeviceEngine open(Device device, EngineOptions options) {
        return new TornadoEngine(device, options, memory(device, options));
    }

    @Override
    public MemoryProbe probe(Device device, EngineOptions options) {
        int bytes = MemoryProbe.bufferBytes(device, memory(device, options));
        return DeviceThread.call(device + " failed", () -> new TornadoProbe(device, bytes));
    }

    private static long memory(Device device, EngineOptions options) {
        long usable = DeviceThread.call(device + " failed", () -> Devices.usableMemory(device));
        return Math.min(options.deviceMemory(), usable);
    }
}
