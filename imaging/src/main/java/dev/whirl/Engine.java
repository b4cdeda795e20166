package dev.whirl;

import dev.whirl.graph.Packed;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs graphs of primitives. Engines are thread-safe; {@link Engines} opens them.
 *
 * <p>A run throws {@link WhirlException} when a device fails, and {@link java.util.concurrent.CancellationException},
 * with the thread's interrupt flag still set, when its thread is interrupted.
 */
public interface Engine extends AutoCloseable {
    /**
     * Computes a graph.
     *
     * @param target receives the pixels, or null for a new picture. It may share memory with an input only where every
     *     output pixel depends on that same input pixel alone.
     */
    Result run(Packed graph, @Nullable Picture target);

    /** Computes a graph into a new picture. */
    default Result run(Packed graph) {
        return run(graph, null);
    }

    /**
     * Computes graphs that differ only in their numbers and read the same, unchanging pictures, which a device then
     * receives once. Each result is a new picture, handed over in order.
     */
    default void runSeries(int count, IntFunction<Packed> graphs, Consumer<Result> results) {
        for (int i = 0; i < count; i++) {
            results.accept(run(graphs.apply(i)));
        }
    }

    /** Gives back device memory. An engine that is never closed does not keep the JVM from exiting. */
    @Override
    default void close() {}
}
