package dev.whirl.engine;

import dev.whirl.EngineKind;
import dev.whirl.Report;
import dev.whirl.Result;

/** The measured speeds of the CPU and a device on one kind of job. Thread-safe. */
final class Race {
    /** CPU time after which a kind of job looks repeated enough to be worth compiling for. */
    private static final long PATIENCE_NANOS = 100_000_000;

    /** No round trip to a device is shorter than this. */
    private static final long ROUND_TRIP_NANOS = 200_000;

    /** Early runs are slow on both sides, while the JIT compiler catches up. */
    private static final int TRIAL_RUNS = 8;

    /** The loser is tried again whenever that costs at most this share of the time since its last try. */
    private static final double RETRY_SHARE = 0.03;

    /** Compiling is left out of a device's times, unless this many runs in a row needed it. */
    private static final int COMPILING_RUNS = 4;

    private final Side cpu = new Side();
    private final Side device = new Side();
    private int compilingRuns;
    private boolean declined;

    private static final class Side {
        int runs;
        long lastNanos;
        long nanosSinceOtherRan;

        /** Time for a unit of work. It falls at once and rises slowly, so one pause does not change the choice. */
        double pace = Double.POSITIVE_INFINITY;
    }

    synchronized Result record(Result result, double work) {
        Report report = result.report();
        boolean onCpu = report.device().engine() == EngineKind.CPU;
        if (!onCpu) {
            compilingRuns = report.compilations() == 0 ? 0 : compilingRuns + 1;
        }
        if (onCpu || compilingRuns == 0 || compilingRuns >= COMPILING_RUNS) {
            Side side = onCpu ? cpu : device;
            side.lastNanos = report.totalTime().toNanos();
            double pace = side.lastNanos / Math.max(work, 1);
            side.pace = pace < side.pace ? pace : side.pace + 0.1 * (Math.min(pace, 2 * side.pace) - side.pace);
            side.runs++;
            side.nanosSinceOtherRan += side.lastNanos;
            (onCpu ? device : cpu).nanosSinceOtherRan = 0;
        }
        return result;
    }

    /** Leaves this kind of job to the CPU for good. */
    synchronized void decline() {
        declined = true;
    }

    synchronized boolean deviceMayWin() {
        return !declined && (cpu.runs == 0 || cpu.lastNanos > ROUND_TRIP_NANOS);
    }

    synchronized boolean isWorthPreparing() {
        boolean hasLost = device.runs >= TRIAL_RUNS && cpu.pace < device.pace;
        return deviceMayWin() && !hasLost && cpu.nanosSinceOtherRan > PATIENCE_NANOS;
    }

    /** Whether a prepared device should take the next job. */
    synchronized boolean isDevicesTurn() {
        if (device.runs < TRIAL_RUNS || cpu.runs == 0) {
            return true;
        }
        boolean deviceLeads = device.pace < cpu.pace;
        Side leader = deviceLeads ? device : cpu;
        Side loser = deviceLeads ? cpu : device;
        boolean retry = loser.lastNanos < RETRY_SHARE * leader.nanosSinceOtherRan;
        return deviceLeads != retry;
    }
}
