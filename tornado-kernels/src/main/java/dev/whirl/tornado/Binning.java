package dev.whirl.tornado;

import dev.whirl.Rect;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Slice;
import dev.whirl.graph.Splat;
import dev.whirl.graph.Summarize;
import dev.whirl.tornado.kernel.CountKernel;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The launches that fill histograms and grids, and read them back. */
record Binning(Launches launches) {
    private static final int PARTIAL_SUMS = 64;

    /** Whether {@link #count} can do a splat. */
    static boolean counts(Splat node) {
        return node.values() == null
                && node.width() == 1
                && node.bins() <= CountKernel.BINS
                && node.height() / node.bins() <= Plan.MAX_GROUP_ROWS;
    }

    /** A splat whose keys are a matrix of the pixels, which must hold just the key's columns. */
    void count(Splat node, ColorMatrix key, Region pixels, Region target) {
        Rect rows = node.needs(0, target.rect());
        int firstBand = rows.y() / node.cellHeight();
        int bands = Math.ceilDiv(rows.height(), node.cellHeight());
        long quads = (long) Math.ceilDiv(rows.width(), 4)
                * Math.min(node.cellHeight(), node.key().height());
        long batches = Math.ceilDiv(quads, CountKernel.BATCH * CountKernel.THREADS);
        int parts = (int) Math.ceilDiv(batches, CountKernel.MOST_BATCHES);
        Region counts = Region.ofFloats(
                new Rect(0, firstBand * node.bins(), parts * CountKernel.COLUMNS, bands * node.bins()),
                node.channels());
        ColorMatrix toBins = key.then(ColorMatrix.scale(key.outputs(), 1 / node.binWidth(), 0));
        boolean bytes = pixels.isStraightBytes()
                && node.bins() == CountKernel.BINS
                && Uniform.of(toBins)
                        .filter(map -> map.gain() == 1 && Math.abs(map.offset()) < 0.5)
                        .isPresent();
        launches.add(Kernel.COUNT, counts)
                .from(pixels)
                .mode(bytes ? CountKernel.BYTES : 0)
                .grid(new Rect(0, firstBand, parts * node.channels(), bands))
                .ints(node.cellHeight(), node.bins(), rows.bottom() - 1, (int) Math.ceilDiv(batches, parts))
                .numbers(StepTable.floatsOf(toBins));
        sumColumns(counts.rect().width(), 0, 1, counts, target);
    }

    void splat(Splat node, Region keys, @Nullable Region values, Region target) {
        Rect pixels = node.needs(0, target.rect());
        int firstCell = pixels.y() / node.cellHeight();
        int cells = Math.ceilDiv(pixels.height(), node.cellHeight());
        Rect bins = new Rect(pixels.x(), firstCell * node.bins(), pixels.width(), cells * node.bins());
        Region columns = Region.ofFloats(bins, node.channels());
        launches.add(Kernel.SPLAT, columns)
                .from(keys, values)
                .grid(new Rect(pixels.x(), firstCell, pixels.width(), cells))
                .ints(node.cellHeight(), node.bins(), pixels.bottom() - 1)
                .numbers(1 / node.binWidth());
        if (target.rect().width() == 1 && pixels.width() > PARTIAL_SUMS) {
            // One thread would otherwise add up a whole row. Interleaved, the partial sums read neighbouring columns.
            Region partial = Region.ofFloats(new Rect(0, bins.y(), PARTIAL_SUMS, bins.height()), node.channels());
            sumColumns(Math.ceilDiv(pixels.width(), PARTIAL_SUMS), 1, PARTIAL_SUMS, columns, partial);
            sumColumns(PARTIAL_SUMS, 0, 1, partial, target);
        } else {
            sumColumns(Math.min(node.cellWidth(), pixels.width()), node.cellWidth(), 1, columns, target);
        }
    }

    /** Column i of the target is the sum of the source's columns i·stride + k·step, for k below count, that exist. */
    private void sumColumns(int count, int stride, int step, Region source, Region target) {
        int width = source.rect().width();
        int left = target.rect().x();
        // Neighbouring taps are read unchecked, so the last sum's start further left, with weights of 0.
        IntUnaryOperator wanted = x -> (x - left) * stride;
        IntUnaryOperator first = x -> step == 1 ? Math.min(wanted.applyAsInt(x), width - count) : wanted.applyAsInt(x);
        Resampling.Pass sums =
                new Resampling.Pass(count, step, x -> source.rect().x() + first.applyAsInt(x), (x, k) -> {
                    int column = first.applyAsInt(x) + k * step;
                    return column >= wanted.applyAsInt(x) && column < width ? 1 : 0;
                });
        new Resampling(launches).launch(sums, null, source, target);
    }

    void slice(Slice node, Region keys, Region grid, Region target) {
        launches.add(Kernel.SLICE, target)
                .from(keys, grid)
                .ints(node.bins(), node.grid().width() - 1, node.grid().height() / node.bins() - 1)
                .numbers(1f / node.cell(), 1 / node.binWidth());
    }

    void summarize(Summarize node, Region histogram, Region target) {
        if (!target.rect().equals(node.bounds())) {
            throw new IllegalArgumentException("a summary can only be read whole");
        }
        launches.add(Kernel.SUMMARIZE, target)
                .from(histogram)
                .mode(node.rule() == Summarize.Rule.OTSU ? 1 : 0)
                .grid(new Rect(0, 0, 1, 1));
    }
}
