package dev.whirl.tornado;

import dev.whirl.Device;
import dev.whirl.engine.MemoryProbe;
import dev.whirl.tornado.kernel.ProbeKernels;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import uk.ac.manchester.tornado.api.GridScheduler;
import uk.ac.manchester.tornado.api.TaskGraph;
import uk.ac.manchester.tornado.api.TornadoExecutionPlan;
import uk.ac.manchester.tornado.api.TornadoExecutionResult;
import uk.ac.manchester.tornado.api.WorkerGrid1D;
import uk.ac.manchester.tornado.api.enums.DataTransferMode;
import uk.ac.manchester.tornado.api.enums.ProfilerMode;
import uk.ac.manchester.tornado.api.exceptions.TornadoExecutionPlanException;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** The bandwidth probe on a device, timed by TornadoVM's profiler. It holds one plan at a time, to spare device memory. */
final class TornadoProbe implements MemoryProbe {
    private static final String TASK = "probe";

    private final Device device;
    private final int bytes;
    private final IntArray params = IntArray.fromSegmentShallow(HostArrays.take(3));
    private final IntArray stamp = IntArray.fromSegmentShallow(HostArrays.take(2));
    private final FloatArray source;
    private final FloatArray target;
    private @Nullable TornadoExecutionPlan plan;
    private boolean copying;

    /** On the device thread. */
    TornadoProbe(Device device, int bytes) {
        this.device = device;
        this.bytes = bytes;
        source = FloatArray.fromSegmentShallow(HostArrays.take(ProbeKernels.START + bytes / Float.BYTES));
        target = FloatArray.fromSegmentShallow(HostArrays.take(ProbeKernels.START + bytes / Float.BYTES));
        MemoryProbe.fill(bufferIn(source));
    }

    private static MemorySegment bufferIn(FloatArray array) {
        return array.getSegment().asSlice((long) ProbeKernels.START * Float.BYTES);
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
    public void prepareRead() {
        onDevice(() -> {
            params.init(0);
            return execute(false);
        });
    }

    @Override
    public long read(int workingSet) {
        return onDevice(() -> {
            params.set(2, workingSet / STRIDE - 1);
            return launch(false).getProfilerResult().getDeviceKernelTime();
        });
    }

    @Override
    public Copy copy() {
        return onDevice(() -> {
            TornadoExecutionResult result = launch(true);
            long kernel = result.getProfilerResult().getDeviceKernelTime();
            long upload = result.getProfilerResult().getDeviceWriteTime();
            // The CUDA back end's profile has no time for a download, but the call waits for it.
            long start = System.nanoTime();
            result.transferToHost(target);
            return new Copy(kernel, upload, System.nanoTime() - start);
        });
    }

    @Override
    public boolean copyMatches() {
        return bufferIn(source).mismatch(bufferIn(target)) < 0;
    }

    private TornadoExecutionResult launch(boolean copy) throws TornadoExecutionPlanException {
        int serial = Long.hashCode(System.nanoTime()) | 1;
        params.set(0, serial);
        params.set(1, threads(copy));
        stamp.init(0);
        TornadoExecutionResult result = execute(copy);
        if (stamp.get(0) != serial || result.getProfilerResult().getDeviceKernelTime() <= 0) {
            throw new IllegalStateException("the bandwidth probe did not run");
        }
        return result;
    }

    /** A multiple of the work group, since a buffer is a power of two and at least 256 KiB. */
    private int threads(boolean copy) {
        return bytes / (copy ? Float.BYTES : STRIDE) / ProbeKernels.LOADS;
    }

    private TornadoExecutionResult execute(boolean copy) throws TornadoExecutionPlanException {
        return plan != null && copying == copy
                ? plan.execute()
                : SignalGuard.whileCompiling(device, newPlan(copy)::execute);
    }

    private TornadoExecutionPlan newPlan(boolean copy) throws TornadoExecutionPlanException {
        closePlan();
        String name = "probe" + device.id().replace(':', '_');
        System.setProperty(name + ".device", device.id());
        TaskGraph graph = new TaskGraph(name).transferToDevice(DataTransferMode.EVERY_EXECUTION, params);
        if (copy) {
            graph.transferToDevice(DataTransferMode.EVERY_EXECUTION, source)
                    .task(TASK, ProbeKernels::copyBuffer, params, source, target, stamp)
                    .transferToHost(DataTransferMode.EVERY_EXECUTION, stamp)
                    .transferToHost(DataTransferMode.UNDER_DEMAND, target);
        } else {
            graph.transferToDevice(DataTransferMode.FIRST_EXECUTION, source)
                    .task(TASK, ProbeKernels::stridedRead, params, source, stamp)
                    .transferToHost(DataTransferMode.EVERY_EXECUTION, stamp);
        }
        WorkerGrid1D grid = new WorkerGrid1D(threads(copy));
        grid.setLocalWork(ProbeKernels.GROUP, 1, 1);
        TornadoExecutionPlan created = new TornadoExecutionPlan(graph.snapshot());
        created.withDevice(Devices.find(device))
                .withGridScheduler(new GridScheduler(name + "." + TASK, grid))
                .withProfiler(ProfilerMode.SILENT);
        plan = created;
        copying = copy;
        return created;
    }

    private void closePlan() throws TornadoExecutionPlanException {
        if (plan != null) {
            plan.close();
            plan = null;
        }
    }

    private <T> T onDevice(Callable<T> call) {
        return DeviceThread.call(device + " failed", call);
    }

    @Override
    public void close() {
        onDevice(() -> {
            closePlan();
            List.of(params, stamp, source, target).forEach(array -> HostArrays.giveBack(array.getSegmentWithHeader()));
            return this;
        });
    }
}
