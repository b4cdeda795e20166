package dev.whirl.tornado;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;

/** The device under test: the one in the system property {@code whirl.device}, or else the best. */
final class TestDevice {
    private static Engine shared;

    private TestDevice() {}

    /** Skips the test where TornadoVM has no device, unless one was named. */
    static EngineOptions options() {
        String id = System.getProperty("whirl.device");
        assumeTrue(
                id != null || Engines.devices().size() > 1,
                () -> Engines.whyNoGpu().orElseThrow());
        return EngineOptions.of(EngineKind.TORNADO).withDevice(id);
    }

    static synchronized Engine engine() {
        if (shared == null) {
            shared = Engines.open(options());
            DeviceThread.call("poisoning", TestDevice::poisonWorkArrays);
        }
        return shared;
    }

    /** A plan's first run uploads its working array, so a kernel that weighs a float which nothing wrote then shows it. */
    private static boolean poisonWorkArrays() {
        for (long elements = 1 << 12; elements <= 1 << 22; elements *= 2) {
            HostArrays.work(elements).init(Float.NaN);
        }
        return true;
    }
}
