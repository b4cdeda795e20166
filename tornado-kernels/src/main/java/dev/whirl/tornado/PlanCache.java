package dev.whirl.tornado;

import dev.whirl.Device;
import dev.whirl.WhirlException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** An engine's plans. The least recently used are closed to stay within a count and a budget of device memory. */
final class PlanCache {
    private static final int MAX_PLANS = 48;

    private final Device device;
    private final boolean profile;
    private final long budget;
    private final Deque<Plan> idle = new ArrayDeque<>();
    private final List<Plan> busy = new ArrayList<>();
    private boolean closed;

    PlanCache(Device device, boolean profile, long budget) {
        this.device = device;
        this.profile = profile;
        this.budget = budget;
    }

    private static boolean runs(Plan plan, Program program) {
        return plan.code.equals(program.code) && plan.sizes.suit(program.needs);
    }

    synchronized boolean has(Program program) {
        return idle.stream().anyMatch(plan -> runs(plan, program))
                || busy.stream().anyMatch(plan -> runs(plan, program));
    }

    /** An idle plan for a program, which the caller must give back or discard. */
    synchronized Optional<Plan> take(Program program) {
        Optional<Plan> found = idle.stream().filter(plan -> runs(plan, program)).findFirst();
        found.ifPresent(plan -> {
            idle.remove(plan);
            busy.add(plan);
        });
        return found;
    }

    /** A new plan for a program, which the caller must give back or discard. */
    synchronized Plan create(Program program, boolean resident) {
        if (closed) {
            throw new WhirlException("the engine for " + device + " is closed");
        }
        Sizes sizes = program.needs.rounded();
        while (!idle.isEmpty() && (idle.size() >= MAX_PLANS || bytes() + sizes.bytes() > budget)) {
            discard(idle.removeLast());
        }
        Plan plan =
                DeviceThread.call(device + " failed", () -> new Plan(device, program.code, sizes, profile, resident));
        busy.add(plan);
        return plan;
    }

    /** The device memory that the plans hold. */
    synchronized long bytes() {
        return idle.stream().mapToLong(plan -> plan.sizes.bytes()).sum()
                + busy.stream().mapToLong(plan -> plan.sizes.bytes()).sum();
    }

    synchronized void giveBack(Plan plan) {
        if (closed) {
            discard(plan);
        } else {
            busy.remove(plan);
            idle.addFirst(plan);
        }
    }

    synchronized void discard(Plan plan) {
        busy.remove(plan);
        DeviceThread.call(device + " failed", () -> {
            plan.close();
            return plan;
        });
    }

    synchronized void close() {
        closed = true;
        while (!idle.isEmpty()) {
            discard(idle.removeLast());
        }
    }
}
