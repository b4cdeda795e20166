package dev.whirl.tornado;

import dev.whirl.Rect;
import dev.whirl.tornado.kernel.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a kernel. By default it has a thread for each column of its target and each {@link Kernel#rows} rows. */
final class Launch {
    /** What is compiled into the kernel. Everything else about a launch may change between runs of a plan. */
    record Code(Kernel kernel, int to, int from, int other, int mode) {}

    private final Kernel kernel;
    private final Region target;
    private final List<Region> reads = new ArrayList<>();
    private @Nullable Region source;
    private @Nullable Region second;
    private int mode;
    private Rect grid;
    private Supplier<int[]> ints = () -> new int[0];
    private Supplier<float[]> numbers = () -> new float[0];

    Launch(Kernel kernel, Region target) {
        this.kernel = kernel;
        this.target = target;
        this.grid = threadsFor(target.rect(), 1, kernel.rows);
    }

    private static Rect threadsFor(Rect part, int columns, int rows) {
        return new Rect(part.x(), part.y(), Math.ceilDiv(part.width(), columns), Math.ceilDiv(part.height(), rows));
    }

    Launch from(Region first, @Nullable Region other) {
        source = first;
        second = other;
        return other == null ? reading(first) : reading(first).reading(other);
    }

    Launch from(Region first) {
        return from(first, null);
    }

    /** Notes a region that must still be there when this launch runs. */
    Launch reading(Region region) {
        reads.add(region);
        return this;
    }

    Launch mode(int value) {
        mode = value;
        return this;
    }

    /** How much of the target each thread makes. */
    Launch each(int columns, int rows) {
        return grid(threadsFor(target.rect(), columns, rows));
    }

    /** The corner that threads count from, and their columns and rows. */
    Launch grid(Rect threads) {
        grid = threads;
        return this;
    }

    Launch ints(int... values) {
        return intsOncePlaced(() -> values);
    }

    Launch intsOncePlaced(Supplier<int[]> values) {
        ints = values;
        return this;
    }

    Launch numbers(float... values) {
        return numbersOncePlaced(() -> values);
    }

    Launch numbersOncePlaced(Supplier<float[]> values) {
        numbers = values;
        return this;
    }

    Region target() {
        return target;
    }

    List<Region> reads() {
        return reads;
    }

    Rect grid() {
        return grid;
    }

    float[] ownNumbers() {
        return numbers.get();
    }

    Code code() {
        return new Code(
                kernel, target.form(), source == null ? 0 : source.form(), second == null ? 0 : second.form(), mode);
    }

    /** Its {@link Job#INTS} ints. */
    int[] params(int serial, int numbersAt) {
        int[] params =
                Arrays.copyOf(new int[] {serial, grid.width(), grid.height(), grid.x(), grid.y(), numbersAt}, Job.INTS);
        target.describe(params, Job.TARGET);
        if (source != null) {
            source.describe(params, Job.SOURCE);
        }
        if (second != null) {
            second.describe(params, Job.SECOND);
        }
        int[] own = ints.get();
        System.arraycopy(own, 0, params, Job.OWN, own.length);
        return params;
    }
}
