package dev.whirl.tornado;

import dev.whirl.Device;
import dev.whirl.engine.DeclinedException;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An engine's plans. The least recently used are closed to stay within a count and a budget of device memory. Its lock is
 * never held while waiting for the device.
 */
final class PlanCache {
    /** Plans in use: while the device works on one, the host copies for the one before and the one after. */
    static final int LANES = 3;

    private static final int MAX_PLANS = 48;

    private final Device device;
    private final String failed;
    private final boolean profile;
    private final long budget;
    private final Semaphore lanes = new Semaphore(LANES, true);
    private final Deque<Lease> idle = new ArrayDeque<>();
    private final List<Lease> busy = new ArrayList<>();
    private boolean closed;

    PlanCache(Device device, boolean profile, long budget) {
        this.device = device;
        this.failed = device + " failed";
        this.profile = profile;
        this.budget = budget;
    }

    /** One thread's use of a plan, until it closes this. */
    final class Lease implements AutoCloseable {
        private final List<Launch.Code> code;
        private final Sizes sizes;
        private final boolean resident;
        private final CompletableFuture<Plan> plan;
        private CompletableFuture<?> lastCall;
        private volatile boolean compiled;

        private Lease(List<Launch.Code> code, Sizes sizes, boolean resident) {
            this.code = code;
            this.sizes = sizes;
            this.resident = resident;
            plan = DeviceThread.submit(failed, () -> Plan.open(device, code, sizes, profile, resident));
            lastCall = plan;
        }

        boolean runs(Program program) {
            return code.equals(program.code) && sizes.suit(program.needs);
        }

        boolean isCompiled() {
            return compiled;
        }

        Plan plan() {
            return DeviceThread.await(plan);
        }

        /** Runs the plan on the device thread; the first call compiles it. */
        <T> T execute(Function<Plan, T> call) {
            Plan opened = plan();
            CompletableFuture<T> result = DeviceThread.submit(failed, () -> {
                T value = compiled ? call.apply(opened) : SignalGuard.whileCompiling(device, () -> call.apply(opened));
                compiled = true;
                return value;
            });
            lastCall = result;
            return DeviceThread.await(result);
        }

        /** After an interrupt, the plan stays in use until the device has finished with it. */
        @Override
        public void close() {
            var _ = lastCall.whenComplete((_, failure) -> {
                takeBack(this, failure == null && !resident);
                lanes.release();
            });
        }
    }

    /** Whether a compiled plan can run a program. */
    synchronized boolean has(Program program) {
        return all().anyMatch(lease -> lease.compiled && !lease.resident && lease.runs(program));
    }

    private Stream<Lease> all() {
        return Stream.concat(idle.stream(), busy.stream());
    }

    /**
     * Waits for a lane, and gives an idle plan for a program or else a new one.
     *
     * @param resident whether to make a plan that uploads pictures on its first run only, and so is not kept
     */
    Lease lease(Program program, boolean resident) {
        try {
            lanes.acquire();
        } catch (InterruptedException e) {
            throw DeviceThread.cancelled();
        }
        try {
            return take(program, resident);
        } catch (RuntimeException | Error e) {
            lanes.release();
            throw e;
        }
    }

    private synchronized Lease take(Program program, boolean resident) {
        if (closed) {
            throw new DeclinedException("the engine for " + device + " is closed");
        }
        Lease lease = idle.stream()
                .filter(candidate -> !resident && candidate.runs(program))
                .findFirst()
                .orElseGet(() -> create(program, resident));
        idle.remove(lease);
        busy.add(lease);
        return lease;
    }

    private Lease create(Program program, boolean resident) {
        Sizes sizes = program.needs.rounded();
        while (!idle.isEmpty() && (idle.size() >= MAX_PLANS || bytes() + sizes.bytes() > budget)) {
            discard(idle.removeLast());
        }
        return new Lease(program.code, sizes, resident);
    }

    /** The device memory that the plans hold. */
    synchronized long bytes() {
        return all().mapToLong(lease -> lease.sizes.bytes()).sum();
    }

    private synchronized void takeBack(Lease lease, boolean reusable) {
        busy.remove(lease);
        if (reusable && !closed) {
            idle.addFirst(lease);
        } else {
            discard(lease);
        }
    }

    /** The device thread works in order, so the memory is free before any later plan is opened. */
    private void discard(Lease lease) {
        if (!lease.plan.isCompletedExceptionally()) {
            var _ = DeviceThread.submit(failed, () -> {
                        lease.plan.join().close();
                        return lease;
                    })
                    .exceptionally(failure -> {
                        System.getLogger("dev.whirl").log(Level.DEBUG, "a plan did not close", failure);
                        return lease;
                    });
        }
    }

    /** Has the device thread close the idle plans, and the others as they come back. */
    synchronized void close() {
        closed = true;
        while (!idle.isEmpty()) {
            discard(idle.removeLast());
        }
    }
}
