package dev.whirl.cpu;

import dev.whirl.Picture;
import dev.whirl.graph.Axis;
import dev.whirl.graph.Coding;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Input;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Step;
import dev.whirl.graph.Taps;
import dev.whirl.graph.Unpack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Planes read as a linear filter of a stored picture that treats all colours alike: up to two passes, mixed with the
 * picture itself, and perhaps clamped. Steps that weigh by alpha are passed over, so with alpha it holds only where all
 * is opaque.
 *
 * @param down the pass down columns or over a whole window, if any
 * @param across the pass along rows, if any
 * @param gain the factor on what the passes give
 * @param own the factor on the picture's own samples
 * @param weighsAlpha whether any step was passed over
 */
record Filter(
        Picture source, @Nullable Planes down, @Nullable Planes across, double gain, double own, boolean weighsAlpha) {
    private static final Step LEVELS = new Step.Clamp(0, 255);

    /** The filter that gives the same samples as these planes once they are packed, or null. */
    static @Nullable Filter of(Planes planes) {
        if (!(planes instanceof Point point)) {
            return passes(planes);
        }
        List<Step> steps =
                point.steps().stream().filter(step -> !weighsAlpha(step)).toList();
        boolean weighs = steps.size() < point.steps().size();
        steps = !steps.isEmpty() && steps.getLast().equals(LEVELS) ? steps.subList(0, steps.size() - 1) : steps;
        Filter first = passes(point.source());
        Planes secondPlanes = point.second();
        if (first == null || steps.isEmpty()) {
            return first == null ? null : first.weighing(weighs);
        }
        Filter second = secondPlanes == null ? null : passes(secondPlanes);
        return second != null && steps.size() == 1 && steps.getFirst() instanceof Step.Linear(ColorMatrix matrix)
                ? mixed(first.weighing(weighs), second, matrix)
                : null;
    }

    private static boolean weighsAlpha(Step step) {
        return step instanceof Step.Premultiply || step instanceof Step.Unpremultiply;
    }

    private Filter weighing(boolean alpha) {
        return new Filter(source, down, across, gain, own, weighsAlpha || alpha);
    }

    private static @Nullable Filter passes(Planes planes) {
        return switch (planes) {
            case Unpack(Input(Picture picture), Coding coding)
            when coding != Coding.RAW -> new Filter(picture, null, null, 1, 0, coding == Coding.PREMULTIPLIED);
            case Convolve pass -> then(passes(pass.source()), pass, pass.reachY() == 0 ? Axis.X : Axis.Y);
            case Resample pass when pass.taps().step() == 1 -> then(passes(pass.source()), pass, pass.axis());
            case Point point
            when point.steps().stream().allMatch(Filter::weighsAlpha) -> {
                Filter before = passes(point.source());
                yield before == null ? null : before.weighing(true);
            }
            default -> null;
        };
    }

    private static @Nullable Filter then(@Nullable Filter before, Planes pass, Axis axis) {
        if (before == null || (axis == Axis.X ? before.across : before.down) != null) {
            return null;
        }
        Planes other = axis == Axis.X ? before.down : before.across;
        if (other != null && (other.getClass() != pass.getClass() || isWindow(other) || isWindow(pass))) {
            return null;
        }
        return axis == Axis.X
                ? new Filter(before.source, other, pass, 1, 0, before.weighsAlpha)
                : new Filter(before.source, pass, other, 1, 0, before.weighsAlpha);
    }

    private static boolean isWindow(Planes pass) {
        return pass instanceof Convolve window && window.reachX() > 0 && window.reachY() > 0;
    }

    /** A picture and a filter of it, where the matrix mixes each colour alike and keeps the picture's alpha. */
    private static @Nullable Filter mixed(Filter plain, Filter filtered, ColorMatrix matrix) {
        int channels = plain.source.layout().channels();
        if (plain.down != null
                || plain.across != null
                || filtered.resamples()
                || !plain.source.equals(filtered.source)
                || matrix.outputs() != channels
                || matrix.inputs() != 2 * channels) {
            return null;
        }
        double own = matrix.weight(0, 0);
        double gain = matrix.weight(0, channels);
        for (int c = 0; c < channels; c++) {
            boolean color = c < plain.source.layout().colorChannels();
            for (int k = 0; k < 2 * channels; k++) {
                double expected = k == c ? (color ? own : 1) : k == channels + c && color ? gain : 0;
                if (matrix.weight(c, k) != expected || matrix.constant(c) != 0) {
                    return null;
                }
            }
        }
        return new Filter(
                plain.source, filtered.down, filtered.across, gain, own, plain.weighsAlpha || filtered.weighsAlpha);
    }

    boolean resamples() {
        return down instanceof Resample || across instanceof Resample;
    }

    /** The weights of the resampling pass along an axis, if there is one. */
    @Nullable
    Taps taps(Axis axis) {
        return (axis == Axis.X ? across : down) instanceof Resample pass ? pass.taps() : null;
    }
}
