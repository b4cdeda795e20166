package dev.whirl.graph;

import dev.whirl.Rect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Steps applied to each pixel by itself, in one pass. The factories fuse new steps into a point node that they follow.
 *
 * @param second the source that steps call b, of the same size, or null
 */
public record Point(Planes source, @Nullable Planes second, List<Step> steps) implements Pass {
    public Point {
        steps = List.copyOf(steps);
        if (second != null && !second.bounds().equals(source.bounds())) {
            throw new IllegalArgumentException("the two sources of a point node differ in size");
        }
    }

    /** Applies steps to planes. */
    public static Planes of(Planes source, Step... steps) {
        return of(source, null, steps);
    }

    /** Applies steps that may read a second source. */
    public static Planes of(Planes source, @Nullable Planes second, Step... steps) {
        List<Step> all = new ArrayList<>();
        if (source instanceof Point before && (second == null || before.second == null)) {
            all.addAll(before.steps);
            second = second == null ? before.second : second;
            source = before.source;
        }
        for (Step step : steps) {
            append(all, step);
        }
        return all.isEmpty() ? source : new Point(source, second, all);
    }

    private static void append(List<Step> steps, Step step) {
        if (step instanceof Step.Linear(ColorMatrix next)
                && !steps.isEmpty()
                && steps.getLast() instanceof Step.Linear(ColorMatrix last)
                && last.outputs() == next.inputs()) {
            steps.set(steps.size() - 1, new Step.Linear(last.then(next)));
        } else if (!(step instanceof Step.Linear(ColorMatrix matrix) && matrix.isIdentity())) {
            steps.add(step);
        }
    }

    @Override
    public int channels() {
        int channels = source.channels();
        for (Step step : steps) {
            channels = step.channels(channels);
        }
        return channels;
    }

    /** The source, then the second source if any, then each step's table. */
    @Override
    public List<Node> inputs() {
        List<Node> inputs = new ArrayList<>(List.of(source));
        if (second != null) {
            inputs.add(second);
        }
        for (Step step : steps) {
            if (step instanceof Step.Curve(Keep table)) {
                inputs.add(table);
            } else if (step instanceof Step.Cube(Keep table)) {
                inputs.add(table);
            }
        }
        return inputs;
    }

    @Override
    public Rect needs(int input, Rect part) {
        return input < (second == null ? 1 : 2) ? part : inputs().get(input).bounds();
    }
}
