package dev.whirl.tornado;

import dev.whirl.Device;
import dev.whirl.EngineKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import uk.ac.manchester.tornado.api.TornadoRuntime;
import uk.ac.manchester.tornado.api.common.TornadoDevice;
import uk.ac.manchester.tornado.api.enums.TornadoDeviceType;
import uk.ac.manchester.tornado.api.runtime.TornadoRuntimeProvider;

/** Starts TornadoVM and maps its devices to Whirl's. Only the {@link DeviceThread} uses this class. */
final class Devices {
    /** Fastest first. OpenCL comes last because TornadoVM does not pin its copies. */
    private static final List<String> BACKENDS = List.of("PTX", "CUDA", "OPENCL");

    /** Without it, TornadoVM compiles no helper of more than 600 nodes, its own helpers included. */
    static final String FULL_INLINING = "tornado.compiler.fullInlining";

    /** TornadoVM reads these once. Whirl keeps its own budget of device memory, so TornadoVM's is lifted. */
    private static final Map<String, String> DEFAULTS =
            Map.of("tornado.recover.bailout", "false", "tornado.device.memory", "1024GB", FULL_INLINING, "true");

    private Devices() {}

    /** The devices of the back ends that Whirl supports, best first. */
    static List<Device> list() {
        DEFAULTS.forEach(System.getProperties()::putIfAbsent);
        TornadoRuntime runtime = SignalGuard.around(TornadoRuntimeProvider::getTornadoRuntime);
        List<Device> devices = new ArrayList<>();
        for (int backend = 0; backend < runtime.getNumBackends(); backend++) {
            String type = runtime.getBackendType(backend).name();
            for (int index = 0;
                    BACKENDS.contains(type)
                            && index < runtime.getBackend(backend).getNumDevices();
                    index++) {
                TornadoDevice device = runtime.getBackend(backend).getDevice(index);
                String name = device.getPhysicalDevice().getDeviceName().strip();
                boolean gpu = device.getDeviceType() == TornadoDeviceType.GPU;
                devices.add(new Device(EngineKind.TORNADO, backend + ":" + index, type, name, gpu));
            }
        }
        devices.sort(Comparator.comparing((Device device) -> !device.gpu())
                .thenComparingInt(device -> BACKENDS.indexOf(device.backend())));
        return List.copyOf(devices);
    }

    static TornadoDevice find(Device device) {
        int colon = device.id().indexOf(':');
        return TornadoRuntimeProvider.getTornadoRuntime()
                .getBackend(Integer.parseInt(device.id().substring(0, colon)))
                .getDevice(Integer.parseInt(device.id().substring(colon + 1)));
    }

    /** What Whirl may take of a device's memory. */
    static long usableMemory(Device device) {
        return find(device).getMaxGlobalMemory() / 2;
    }
}
