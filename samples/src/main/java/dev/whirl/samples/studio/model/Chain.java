package dev.whirl.samples.studio.model;

import dev.whirl.Pipeline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The steps in the studio's side panel, those switched off included. Immutable. */
public record Chain(List<Step> steps) {
    public Chain {
        steps = List.copyOf(steps);
    }

    public static Chain of(Pipeline pipeline) {
        return new Chain(pipeline.operations().stream().map(Step::of).toList());
    }

    /**
     * The steps that are switched on.
     *
     * @throws IllegalArgumentException if the values of one contradict each other
     */
    public Pipeline pipeline() {
        return Pipeline.of(
                steps.stream().filter(Step::enabled).map(Step::operation).toList());
    }

    public Chain plus(Step step) {
        return edited(list -> list.add(step));
    }

    public Chain with(int index, Step step) {
        return edited(list -> list.set(index, step));
    }

    public Chain without(int index) {
        return edited(list -> list.remove(index));
    }

    public Chain moved(int from, int to) {
        return edited(list -> list.add(to, list.remove(from)));
    }

    private Chain edited(Consumer<List<Step>> edit) {
        List<Step> copy = new ArrayList<>(steps);
        edit.accept(copy);
        return new Chain(copy);
    }
}
