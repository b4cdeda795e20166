package dev.whirl.engine;

import dev.whirl.Report;

/** The measured speeds of the CPU and a device on one kind of job, and what preparing the device would save. Thread-safe. */
final class Race {
    /** A job that has been repeated is expected to come this many times as often again... */
    private static final int REPEATS_PER_RUN = 4;

    /** ...but not to outnumber its runs so far by more than this. */
    private static final int MOST_EXTRA_REPEATS = 200;

    /** Until the CPU has worked for this share of a price, its best time may still be the JIT compiler's doing. */
    private static final double WARM_UP_SHARE = 0.25;

    /** A device's early runs are slow, while the JIT compiler catches up. */
    private static final int TRIAL_RUNS = 8;

    /** The loser is tried again whenever that costs at most this share of the time since its last try. */
    private static final double RETRY_SHARE = 0.03;

    /** Compiling is left out of a device's times, unless this many runs in a row needed it. */
    private static final int COMPILING_RUNS = 4;

    private final Side cpu = new Side();
    private final Side device = new Side();
    private int compilingRuns;
    private boolean declined;

    /** The CPU's least time for a unit of work, with every core to itself. */
    private double warmPace = Double.POSITIVE_INFINITY;

    /** The CPU's runs since the device was last prepared, and their time; its very first run is not among them. */
    private long unpreparedRuns;

    private double unpreparedNanos;

    private static final class Side {
        long runs;
        long lastNanos;
        long nanosSinceOtherRan;

        /** Time for a unit of work. It falls at once and rises slowly, so one pause does not change the choice. */
        double pace = Double.POSITIVE_INFINITY;

        void record(long nanos, double work, Side other) {
            double latest = nanos / work;
            pace = latest < pace ? latest : pace + 0.1 * (Math.min(latest, 2 * pace) - pace);
            runs++;
            lastNanos = nanos;
            nanosSinceOtherRan += nanos;
            other.nanosSinceOtherRan = 0;
        }
    }

    /** Takes a run of the CPU, which it shared between {@code sharers} calls. */
    synchronized void recordCpu(Report report, Estimate job, double sharers) {
        long nanos = report.totalTime().toNanos();
        warmPace = Math.min(warmPace, nanos / sharers / job.work());
        if (cpu.runs >= sharers) {
            unpreparedRuns++;
            unpreparedNanos += nanos / sharers;
        }
        cpu.record(nanos, job.work(), device);
    }

    synchronized void recordDevice(Report report, Estimate job) {
        compilingRuns = report.compilations() == 0 ? 0 : compilingRuns + 1;
        if (compilingRuns == 0 || compilingRuns >= COMPILING_RUNS) {
            device.record(report.totalTime().toNanos(), job.work(), cpu);
        }
    }

    /** Leaves this kind of job to the CPU for good. */
    synchronized void decline() {
        declined = true;
    }

    /** Whether a prepared device should take a job. */
    synchronized boolean isDevicesTurn(Estimate job, int threads) {
        if (declined || (cpu.runs == 0 ? job.saving(threads) : saving(job)) <= 0) {
            return false;
        } else if (device.runs < TRIAL_RUNS || cpu.runs == 0) {
            return true;
        }
        boolean deviceLeads = device.pace < cpu.pace;
        Side leader = deviceLeads ? device : cpu;
        Side loser = deviceLeads ? cpu : device;
        boolean retry = loser.lastNanos < RETRY_SHARE * leader.nanosSinceOtherRan;
        return deviceLeads != retry;
    }

    /** Whether the runs that are still to be expected would save the price of preparing the device. */
    synchronized boolean wouldRepay(Estimate job, double priceNanos) {
        boolean hasLost = device.runs >= TRIAL_RUNS && cpu.pace < device.pace;
        long expected = Math.min(REPEATS_PER_RUN * unpreparedRuns, unpreparedRuns + MOST_EXTRA_REPEATS);
        return !hasLost && unpreparedNanos > WARM_UP_SHARE * priceNanos && expected * saving(job) > priceNanos;
    }

    /** Each preparation is paid for by runs of its own. */
    synchronized void pay() {
        unpreparedRuns = 0;
        unpreparedNanos = 0;
    }

    private double saving(Estimate job) {
        return warmPace * job.work() - job.deviceNanos();
    }
}
