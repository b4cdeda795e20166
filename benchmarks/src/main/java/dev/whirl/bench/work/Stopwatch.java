package dev.whirl.bench.work;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes median times, in milliseconds.
 *
 * @param seconds how long to repeat a call for
 */
public record Stopwatch(double seconds) {
    private static final int LEAST_CALLS = 3;
    private static final int LONGEST_WARM_UP = 10;

    /** Keeps the JIT from dropping a call whose result is unused. */
    @SuppressWarnings("UnusedVariable")
    private static volatile @Nullable Object sink;

    /** The time of one call. */
    public static double once(Supplier<?> call) {
        long start = System.nanoTime();
        sink = call.get();
        return (System.nanoTime() - start) / 1e6;
    }

    /** Warms a call up, and then times it. */
    public double warm(Supplier<?> call) {
        warmUp(call);
        return time(call);
    }

    /** Repeats a call until, for twice the timing's length, it has not got 10% faster and the JIT has been nearly idle. */
    public void warmUp(Supplier<?> call) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        double quiet = 2e3 * seconds;
        double best = Double.POSITIVE_INFINITY;
        long compiled = 0;
        for (double spent = 0, steady = 0; steady < quiet && spent < LONGEST_WARM_UP * quiet; ) {
            double millis = once(call);
            spent += millis;
            steady += millis;
            if (millis < 0.9 * best || jit.getTotalCompilationTime() - compiled > quiet / 4) {
                best = Math.min(best, millis);
                compiled = jit.getTotalCompilationTime();
                steady = 0;
            }
        }
    }

    /** Times a call as it is now. */
    public double time(Supplier<?> call) {
        return repeat(() -> once(call));
    }

    /** The median of what a repeated measurement gives. */
    public double repeat(DoubleSupplier measurement) {
        DoubleStream.Builder values = DoubleStream.builder();
        long end = System.nanoTime() + (long) (1e9 * seconds);
        for (int calls = 0; calls < LEAST_CALLS || System.nanoTime() < end; calls++) {
            values.add(measurement.getAsDouble());
        }
        return median(values.build().toArray());
    }

    public static double median(double... values) {
        return DoubleStream.of(values)
                .sorted()
                .skip(values.length / 2)
                .findFirst()
                .orElseThrow();
    }
}
