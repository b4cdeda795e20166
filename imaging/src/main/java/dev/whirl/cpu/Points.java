package dev.whirl.cpu;

import dev.whirl.Rect;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Field;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import java.util.Arrays;
import java.util.function.Function;

/** Runs a point node's steps over a tile, taking each row through all of them while it is in the nearest cache. */
final class Points {
    private static final int MOST_CHANNELS = 4;

    /**
     * One step on one row: reads the channels in {@code a} and {@code b}. For each row of {@code out}, it either fills that
     * or puts a row of theirs in its place.
     */
    private interface RowStep {
        void apply(float[][] a, float[][] b, float[][] out, int y);
    }

    /** Arithmetic on one channel. */
    private interface ChannelStep {
        void apply(int channel, float[] in, float[][] b, float[] out);
    }

    private final Point node;
    private final Function<Planes, Tile> tiles;
    private final Rect part;
    private final int n;
    private final Scratch scratch;

    Points(Point node, Function<Planes, Tile> tiles, Rect part, Scratch scratch) {
        this.node = node;
        this.tiles = tiles;
        this.part = part;
        this.n = part.width();
        this.scratch = scratch;
    }

    Tile compute() {
        Tile source = tiles.apply(node.source()).part(part, scratch);
        Planes secondNode = node.second();
        Tile second = secondNode == null ? source : tiles.apply(secondNode).part(part, scratch);
        int count = node.steps().size();
        RowStep[] steps = new RowStep[count];
        float[][][] between = new float[count][][];
        int channels = source.channels();
        for (int i = 0; i < count; i++) {
            steps[i] = rowStep(node.steps().get(i));
            channels = node.steps().get(i).channels(channels);
            between[i] = new float[channels][];
        }
        // A step reads at most four of these, and so finds as many to fill. The result takes the last step's away.
        float[][] spare = scratch.rows(2 * MOST_CHANNELS, n);
        float[][][] result = new float[channels][part.height()][];
        for (int y = part.y(); y < part.bottom(); y++) {
            float[][] a = source.pixelRow(y);
            float[][] b = second.pixelRow(y);
            for (int i = 0; i < count; i++) {
                float[][] out = between[i];
                for (int c = 0, k = 0; c < out.length; k++) {
                    if (!holds(a, spare[k])) {
                        out[c++] = spare[k];
                    }
                }
                steps[i].apply(a, b, out, y);
                a = out;
            }
            for (int c = 0; c < channels; c++) {
                result[c][y - part.y()] = a[c];
            }
            for (int k = 0; k < spare.length; k++) {
                spare[k] = holds(a, spare[k]) ? scratch.floats(n) : spare[k];
            }
        }
        return new Tile(part, result);
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean holds(float[][] rows, float[] row) {
        for (float[] held : rows) {
            if (held == row) {
                return true;
            }
        }
        return false;
    }

    private RowStep rowStep(Step step) {
        return switch (step) {
            case Step.Linear(ColorMatrix matrix) -> linear(matrix);
            case Step.Clamp(float low, float high) ->
                first(MOST_CHANNELS, (_, in, _, out) -> Loops.BEST.clamp(in, low, high, out, n));
            case Step.Power(int count, float exponent) ->
                first(count, (_, in, _, out) -> Loops.BEST.power(in, exponent, out, n));
            case Step.Threshold(int count, float level) ->
                first(count, (_, in, _, out) -> RowMath.threshold(in, level, out, n));
            case Step.Curve(Keep table) -> {
                Tile curves = tiles.apply(table);
                yield first(
                        table.channels(),
                        (c, in, _, out) -> Gathers.BEST.curve(curves.row(c, 0), table.width(), in, out, n));
            }
            case Step.Cube(Keep table) -> {
                CubeLookup cube = new CubeLookup(tiles.apply(table), n, scratch);
                yield (a, _, out, _) -> {
                    cube.apply(a, out);
                    passFrom(3, a, out);
                };
            }
            case Step.Premultiply() -> (a, _, out, _) -> RowMath.premultiply(a, out, n);
            case Step.Unpremultiply() -> (a, _, out, _) -> RowMath.unpremultiply(a, out, n);
            case Step.ScaleAlpha() ->
                (a, b, out, _) -> {
                    System.arraycopy(a, 0, out, 0, a.length - 1);
                    RowMath.weigh(a[a.length - 1], b[0], out[a.length - 1], n);
                };
            case Step.Hypot() -> first(MOST_CHANNELS, (c, in, b, out) -> RowMath.hypot(in, b[c], out, n));
            case Step.Over() ->
                first(MOST_CHANNELS, (c, in, b, out) -> RowMath.over(in, b[c], b[b.length - 1], out, n));
            case Step.Towards(Field field) -> {
                float[] weights = scratch.floats(n);
                RowStep mix = first(MOST_CHANNELS, (c, in, b, out) -> RowMath.towards(in, b[c], weights, out, n));
                yield (a, b, out, y) -> {
                    weigh(field, y, weights);
                    mix.apply(a, b, out, y);
                };
            }
        };
    }

    /** Applies arithmetic to the first {@code count} channels, and passes the others on. */
    private RowStep first(int count, ChannelStep step) {
        return (a, b, out, _) -> {
            for (int c = 0; c < Math.min(count, a.length); c++) {
                step.apply(c, a[c], b, out[c]);
            }
            passFrom(count, a, out);
        };
    }

    private void passFrom(int channel, float[][] a, float[][] out) {
        for (int c = channel; c < a.length; c++) {
            out[c] = a[c];
        }
    }

    private RowStep linear(ColorMatrix matrix) {
        Sum sum = new Sum(matrix.inputs(), n, scratch);
        int[] copied = new int[matrix.outputs()];
        Arrays.setAll(copied, c -> SampleMap.copied(matrix, c));
        float[] white = scratch.floats(n);
        Arrays.fill(white, 0, n, 255);
        boolean together = mixesThree(matrix);
        float[] weights = new float[12];
        for (int k = 0; together && k < weights.length; k++) {
            weights[k] = (float) (k % 4 < 3 ? matrix.weight(k / 4, k % 4) : matrix.constant(k / 4));
        }
        return (a, b, out, _) -> {
            int done = together && a.length >= 3 ? 3 : 0;
            if (done > 0) {
                VectorColors.matrix(weights, a, out, n);
            }
            for (int c = done; c < out.length; c++) {
                int input = copied[c];
                if (input >= 0) {
                    out[c] = input < a.length ? a[input] : input < matrix.inputs() ? b[input - a.length] : white;
                    continue;
                }
                sum.clear();
                for (int k = 0; k < matrix.inputs(); k++) {
                    sum.add(k < a.length ? a[k] : b[k - a.length], 0, (float) matrix.weight(c, k));
                }
                sum.into(out[c], (float) matrix.constant(c));
            }
        };
    }

    /** Whether the first three outputs weigh no input but the first three, and nearly all of those. */
    private static boolean mixesThree(ColorMatrix matrix) {
        if (!Loops.BEST.hasVectors() || matrix.inputs() < 3 || matrix.outputs() < 3) {
            return false;
        }
        int zeros = 0;
        for (int c = 0; c < 3; c++) {
            for (int k = 0; k < matrix.inputs(); k++) {
                if (k >= 3 && matrix.weight(c, k) != 0) {
                    return false;
                }
                zeros += k < 3 && matrix.weight(c, k) == 0 ? 1 : 0;
            }
        }
        return zeros <= 2;
    }

    private void weigh(Field field, int y, float[] weights) {
        float dy = y - field.y();
        for (int i = 0; i < n; i++) {
            int x = part.x() + i;
            float dx = x - field.x();
            weights[i] = switch (field.shape()) {
                case RAMP -> x * field.x() + y * field.y();
                case DISTANCE -> (float) Math.sqrt(dx * dx + dy * dy);
                case ANGLE -> (float) Math.atan2(dx, dy);
                case NOISE -> Field.noise(x, y);
            };
        }
        RowMath.scale(weights, field.gain(), field.offset(), weights, n);
        Loops.BEST.clamp(weights, 0, 1, weights, n);
        for (int i = 0; field.eased() && i < n; i++) {
            weights[i] *= weights[i] * (3 - 2 * weights[i]);
        }
    }
}
