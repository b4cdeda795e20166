package dev.whirl.tornado;

import dev.whirl.Device;
import dev.whirl.Rect;
import dev.whirl.tornado.kernel.CountKernel;
import dev.whirl.tornado.kernel.Job;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import uk.ac.manchester.tornado.api.DataRange;
import uk.ac.manchester.tornado.api.GridScheduler;
import uk.ac.manchester.tornado.api.TaskGraph;
import uk.ac.manchester.tornado.api.TornadoExecutionPlan;
import uk.ac.manchester.tornado.api.TornadoExecutionResult;
import uk.ac.manchester.tornado.api.WorkerGrid2D;
import uk.ac.manchester.tornado.api.enums.DataTransferMode;
import uk.ac.manchester.tornado.api.enums.ProfilerMode;
import uk.ac.manchester.tornado.api.enums.TornadoVMBackendType;
import uk.ac.manchester.tornado.api.exceptions.TornadoExecutionPlanException;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * One task graph and its arrays. It runs any {@link Program} with the same code that fits them. One thread uses a plan at a
 * time, and hands everything that touches TornadoVM to the {@link DeviceThread}.
 */
final class Plan {
    /** The most work groups down a grid on NVIDIA cards; beyond it, threads loop. */
    static final int MAX_GROUP_ROWS = 65_535;

    /** One count for all plans: a new plan may get the device memory of an old one, with its stamps still in it. */
    private static final AtomicInteger SERIAL = new AtomicInteger();

    private final List<Launch.Code> code;
    private final boolean profile;
    private final List<MemorySegment> hostMemory;
    private final IntArray params;
    private final FloatArray numbers;
    private final IntArray in;
    private final IntArray out;
    private final List<Grid> grids = new ArrayList<>();
    private final TornadoExecutionPlan execution;
    private final List<?> pastResults;
    private int serial;

    private record Grid(WorkerGrid2D threads, WorkGroup group, boolean ofGroups) {
        /** OpenCL refuses a grid that its work group does not divide, so it is rounded up; kernels ignore the rest. */
        void cover(Rect wanted) {
            WorkGroup shape = ofGroups ? group : group.narrowedTo(wanted.width());
            long groupRows = ofGroups ? wanted.height() : Math.ceilDiv(wanted.height(), shape.rows() * shape.rounds());
            long groupColumns = ofGroups ? wanted.width() : Math.ceilDiv(wanted.width(), shape.columns());
            threads.setGlobalWork(
                    groupColumns * shape.columns(), Math.min(groupRows, MAX_GROUP_ROWS) * shape.rows(), 1);
            threads.setLocalWork(shape.columns(), shape.rows(), 1);
        }
    }

    /**
     * Builds the graph, on the device thread; the first run compiles it.
     *
     * @param resident whether the pictures are uploaded on the first run only
     */
    static Plan open(Device device, List<Launch.Code> code, Sizes sizes, boolean profile, boolean resident) {
        List<MemorySegment> hostMemory = new ArrayList<>();
        try {
            return new Plan(device, code, sizes, profile, resident, hostMemory);
        } catch (RuntimeException | Error e) {
            hostMemory.forEach(HostArrays::giveBack);
            if (String.valueOf(e.getMessage()).contains("cannot be inlined")) {
                IllegalStateException refusal = new IllegalStateException(
                        "TornadoVM was started before Whirl could set its options; start the JVM with -D"
                                + Devices.FULL_INLINING + "=true");
                refusal.addSuppressed(e);
                throw refusal;
            }
            throw e;
        }
    }

    private Plan(
            Device device,
            List<Launch.Code> code,
            Sizes sizes,
            boolean profile,
            boolean resident,
            List<MemorySegment> hostMemory) {
        this.code = code;
        this.profile = profile;
        this.hostMemory = hostMemory;
        params = IntArray.fromSegmentShallow(take((long) Program.MAX_LAUNCHES * Job.INTS));
        numbers = FloatArray.fromSegmentShallow(take(sizes.numbers()));
        in = IntArray.fromSegmentShallow(take(sizes.in()));
        out = IntArray.fromSegmentShallow(take(sizes.out()));
        out.getSegment().asSlice(0, (long) Integer.BYTES * Program.MAX_LAUNCHES).fill((byte) 0);
        FloatArray work = HostArrays.work(sizes.work());

        // Naming the device in a property spares TornadoVM from first compiling each task for its default device.
        String name = "whirl" + device.id().replace(':', '_');
        System.setProperty(name + ".device", device.id());
        TaskGraph graph = new TaskGraph(name)
                .transferToDevice(DataTransferMode.EVERY_EXECUTION, params, numbers)
                .transferToDevice(resident ? DataTransferMode.FIRST_EXECUTION : DataTransferMode.EVERY_EXECUTION, in);
        GridScheduler scheduler = new GridScheduler();
        for (int slot = 0; slot < code.size(); slot++) {
            Launch.Code launch = code.get(slot);
            Kernel kernel = launch.kernel();
            String task = kernel.key() + slot;
            kernel.addTo(graph, task, new Kernel.Memory(params, numbers, in, work, out), slot, launch);
            grids.add(new Grid(new WorkerGrid2D(1, 1), groupFor(kernel, device), kernel == Kernel.COUNT));
            grids.getLast().cover(new Rect(0, 0, 1, 1));
            scheduler.addWorkerGrid(name + "." + task, grids.getLast().threads());
        }
        execution = new TornadoExecutionPlan(
                graph.transferToHost(DataTransferMode.UNDER_DEMAND, out, work).snapshot());
        pastResults = pastResultsOf(execution);
        execution.withDevice(Devices.find(device)).withGridScheduler(scheduler);
        int registers = code.stream()
                .mapToInt(launch -> WorkGroup.registersOf(launch.kernel()))
                .max()
                .orElseThrow();
        if (registers > 0) {
            execution.withCompilerFlags(
                    TornadoVMBackendType.PTX, "CU_JIT_OPTIMIZATION_LEVEL 4 CU_JIT_MAX_REGISTERS " + registers);
        }
        if (profile) {
            execution.withProfiler(ProfilerMode.SILENT);
        }
    }

    private MemorySegment take(long elements) {
        hostMemory.add(HostArrays.take(elements));
        return hostMemory.getLast();
    }

    /** Given too large a group, TornadoVM prints to standard output at every launch. */
    private static WorkGroup groupFor(Kernel kernel, Device device) {
        WorkGroup group = kernel == Kernel.COUNT
                ? new WorkGroup(CountKernel.THREADS, 1, 1)
                : WorkGroup.of(kernel, device.backend());
        int most = Devices.find(device).getPhysicalDevice().getMaxThreadsPerBlock();
        if (group.columns() * group.rows() > most) {
            throw new IllegalArgumentException("the work group of " + kernel.key() + " has more than the device's "
                    + most + " threads; set a smaller one with -Dwhirl.workgroup." + kernel.key());
        }
        return group;
    }

    /** TornadoVM keeps the result of every run, which would grow without end, and has no call that drops them. */
    private static List<?> pastResultsOf(TornadoExecutionPlan execution) {
        try {
            Field field = TornadoExecutionPlan.class.getDeclaredField("planResults");
            field.setAccessible(true);
            return (List<?>) field.get(execution);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this is not the TornadoVM release that Whirl was built for", e);
        }
    }

    MemorySegment in() {
        return in.getSegment();
    }

    MemorySegment out() {
        return out.getSegment();
    }

    /** On the device thread: compiles the kernels by running them on empty grids. */
    void compile() {
        params.init(0);
        execution.execute();
    }

    /** Writes everything about a program but its pictures. */
    void load(Program program) {
        serial = SERIAL.updateAndGet(last -> last % Integer.MAX_VALUE + 1);
        int numbersAt = 0;
        for (int slot = 0; slot < code.size(); slot++) {
            Launch launch = program.launches.get(slot);
            float[] own = program.numbers.get(slot);
            long paramsAt = (long) slot * Job.INTS * Integer.BYTES;
            MemorySegment.copy(
                    launch.params(serial, numbersAt), 0, params.getSegment(), ValueLayout.JAVA_INT, paramsAt, Job.INTS);
            MemorySegment.copy(
                    own, 0, numbers.getSegment(), ValueLayout.JAVA_FLOAT, (long) numbersAt * Float.BYTES, own.length);
            numbersAt += own.length;
            grids.get(slot).cover(launch.grid());
        }
    }

    /** On the device thread: uploads, runs and downloads what was loaded, and gives the kernel time if it is measured. */
    long execute(Program program) {
        pastResults.clear();
        TornadoExecutionResult result = execution.execute();
        long kernelNanos = profile ? result.getProfilerResult().getDeviceKernelTime() : 0;
        if (out.get(0) == serial) {
            throw new IllegalStateException("a kernel did not compile, and TornadoVM ran it as sequential Java;"
                    + " start the JVM with -Dtornado.recover.bailout=false to see why");
        }
        result.transferToHost(new DataRange(out).withSize(program.resultEnd()));
        for (int slot = 0; slot < code.size(); slot++) {
            if (out.get(slot) != serial) {
                throw new IllegalStateException(
                        "the kernel " + code.get(slot).kernel().key() + " did not run");
            }
        }
        return kernelNanos;
    }

    /** On the device thread: frees the device's memory, and returns the host's to the pool. */
    void close() throws TornadoExecutionPlanException {
        try {
            execution.close();
        } finally {
            hostMemory.forEach(HostArrays::giveBack);
        }
    }
}
