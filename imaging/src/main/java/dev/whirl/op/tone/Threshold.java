package dev.whirl.op.tone;

import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.graph.Summarize;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;
import dev.whirl.op.shared.Counting;
import java.util.OptionalInt;

/** Black and white, by luma. Alpha is kept. */
@Op(
        name = "threshold",
        help = "Makes pixels white where their luma is above a level, and black elsewhere.",
        example = "threshold=128")
public record Threshold(
        @Param(
                help = "The brightest level that turns black. By default Otsu's method picks it for each picture.",
                byDefault = "auto",
                min = 0,
                max = 255)
        OptionalInt level)
        implements Operation {

    public Threshold {
        Declaration.check(Threshold.class, level);
    }

    public Threshold(int level) {
        this(OptionalInt.of(level));
    }

    /** At the level that Otsu's method picks. */
    public static Threshold otsu() {
        return new Threshold(OptionalInt.empty());
    }

    @Override
    public Canvas lower(Canvas in) {
        Canvas gray = Colors.gray(in);
        // Luma counts as its nearest level. Otsu's curve climbs from 0 to 255 between two levels.
        double halfway = 0.5 - Counting.TIE_BREAK;
        Planes split = level.isPresent()
                ? Point.of(gray.straight(), new Step.Threshold(1, (float) (level.getAsInt() + halfway)))
                : Point.of(gray.straight(), Counting.curve(gray, Summarize.Rule.OTSU), new Step.Threshold(1, (float)
                        (255 * halfway)));
        return Colors.grayResult(gray.withStraight(split), in);
    }
}
