package dev.whirl.cpu;

import dev.whirl.Rect;
import dev.whirl.graph.Axis;
import dev.whirl.graph.Box;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Taps;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;

/** The linear filters: convolution, resampling and the box mean. */
final class Passes {
    private Passes() {}

    static Tile convolve(Convolve node, Tile source, Rect part, Scratch scratch) {
        Tile window = source.part(part.grown(node.reachX(), node.reachY()), scratch);
        Tile result = scratch.tile(part, node.channels());
        int side = 2 * node.reachX() + 1;
        float[] weights = new float[node.weights().size()];
        for (int k = 0; k < weights.length; k++) {
            weights[k] = node.weights().get(k);
        }
        if (node.reachX() == 0) {
            down(window, weights.length, j -> j, (_, k) -> weights[k], result, scratch);
            return result;
        }
        Sum sum = new Sum(weights.length, part.width(), scratch);
        for (int c = 0; c < node.channels(); c++) {
            for (int j = 0; j < part.height(); j++) {
                if (node.reachY() == 0) {
                    Loops.BEST.alongRow(window.plane(c)[j], weights, sum, result.plane(c)[j]);
                    continue;
                }
                sum.clear();
                for (int dy = 0; dy <= 2 * node.reachY(); dy++) {
                    for (int dx = 0; dx < side; dx++) {
                        sum.add(window.plane(c)[j + dy], dx, weights[dy * side + dx]);
                    }
                }
                sum.into(result.plane(c)[j], 0);
            }
        }
        return result;
    }

    /** The weight of a tap of an output row. */
    private interface Weights {
        float of(int row, int tap);
    }

    /** A pass down neighbouring rows, four outputs at a time; {@code first} gives each one's first row in the window. */
    private static void down(
            Tile window, int taps, IntUnaryOperator first, Weights weights, Tile result, Scratch scratch) {
        int height = result.rect().height();
        Band band = new Band(window.rect().height(), result.rect().width(), scratch);
        for (int j = 0; j < height; j += Band.SUMS) {
            int sums = Math.min(Band.SUMS, height - j);
            int top = Integer.MAX_VALUE;
            int bottom = 0;
            for (int s = 0; s < sums; s++) {
                top = Math.min(top, first.applyAsInt(j + s));
                bottom = Math.max(bottom, first.applyAsInt(j + s) + taps);
            }
            band.clear(bottom - top);
            for (int s = 0; s < sums; s++) {
                int skipped = first.applyAsInt(j + s) - top;
                for (int k = 0; k < taps; k++) {
                    band.weigh(s, skipped + k, weights.of(j + s, k));
                }
            }
            for (int c = 0; c < result.channels(); c++) {
                band.into(window.plane(c), top, result.plane(c), j);
            }
        }
    }

    /** The way to resample along rows without zipping them, if a node has one. */
    static Optional<VectorResampler> shuffling(Resample node) {
        return node.axis() == Axis.X && Loops.BEST instanceof VectorLoops
                ? VectorResampler.of(node.taps())
                : Optional.empty();
    }

    static Tile resample(Resample node, Tile source, Rect part, Scratch scratch) {
        Taps taps = node.taps();
        Optional<VectorResampler> shuffling = shuffling(node);
        if (shuffling.isPresent()) {
            Tile result = scratch.tile(part, node.channels());
            shuffling.get().apply(source, result, scratch);
            return result;
        }
        Rect needed = node.needs(0, part);
        Tile window = source.part(needed, scratch);
        if (node.axis() == Axis.X) {
            return zipped(
                    window,
                    scratch.tile(part, node.channels()),
                    scratch,
                    (in, out) -> Loops.BEST.resampleZipped(in, needed.x(), taps, part.x(), part.width(), out));
        }
        Tile result = scratch.tile(part, node.channels());
        // A band loads fewer rows but multiplies by zeros too, so it pays only where neighbours share many rows.
        if (taps.step() == 1 && needed.height() - taps.count() < part.height() * taps.count() / 3) {
            int y = part.y();
            down(
                    window,
                    taps.count(),
                    j -> taps.first(y + j) - needed.y(),
                    (j, k) -> taps.weight(y + j, k),
                    result,
                    scratch);
            return result;
        }
        Sum sum = new Sum(taps.count(), part.width(), scratch);
        for (int c = 0; c < node.channels(); c++) {
            for (int y = part.y(); y < part.bottom(); y++) {
                sum.clear();
                for (int k = 0; k < taps.count(); k++) {
                    sum.add(window.row(c, taps.first(y) + k * taps.step()), 0, taps.weight(y, k));
                }
                sum.into(result.row(c, y), 0);
            }
        }
        return result;
    }

    static Tile box(Box node, Tile source, Rect part, Scratch scratch) {
        Rect needed = node.needs(0, part);
        Tile window = source.part(needed, scratch);
        int radius = node.radius();
        if (node.axis() == Axis.X) {
            int from = part.x() - needed.x();
            return zipped(
                    window,
                    scratch.tile(part, node.channels()),
                    scratch,
                    (in, out) -> Loops.BEST.boxZipped(in, needed.width(), radius, from, part.width(), out));
        }
        Tile result = scratch.tile(part, node.channels());
        float weight = 1f / (2 * radius + 1);
        int top = needed.y();
        int bottom = needed.bottom() - 1;
        Sum sum = new Sum(needed.height() + 2, part.width(), scratch);
        for (int c = 0; c < node.channels(); c++) {
            sum.clear();
            sum.add(window.row(c, top), 0, weight * Math.max(0, top - (part.y() - radius)));
            sum.add(window.row(c, bottom), 0, weight * Math.max(0, part.y() + radius - bottom));
            for (int y = top; y <= Math.min(bottom, part.y() + radius); y++) {
                sum.add(window.row(c, y), 0, weight);
            }
            sum.into(result.row(c, part.y()), 0);
            for (int y = part.y() + 1; y < part.bottom(); y++) {
                float[] entering = window.row(c, Math.min(y + radius, bottom));
                float[] leaving = window.row(c, Math.max(y - radius - 1, top));
                RowMath.slide(result.row(c, y - 1), entering, leaving, weight, result.row(c, y), part.width());
            }
        }
        return result;
    }

    /** The box mean along whole rows, which it overwrites. */
    static void boxInPlace(int radius, Tile rows, Scratch scratch) {
        int n = rows.rect().width();
        zipped(rows, rows, scratch, (in, out) -> Loops.BEST.boxZipped(in, n, radius, 0, n, out));
    }

    /** Runs a pass along the rows of a tile, sixteen at a time. */
    private static Tile zipped(Tile source, Tile result, Scratch scratch, BiConsumer<float[], float[]> pass) {
        float[][] from = source.allRows();
        float[][] to = result.allRows();
        Zip in = new Zip(source.rect().width(), scratch);
        Zip out = new Zip(result.rect().width(), scratch);
        for (int first = 0; first < from.length; first += Zip.ROWS) {
            in.zip(from, first);
            pass.accept(in.zipped(), out.zipped());
            out.unzip(to, first);
        }
        return result;
    }
}
