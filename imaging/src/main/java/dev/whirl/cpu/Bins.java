package dev.whirl.cpu;

import static dev.whirl.cpu.Cells.CELL;
import static dev.whirl.cpu.RowMath.clamp;

import dev.whirl.Rect;
import dev.whirl.graph.Slice;
import dev.whirl.graph.Splat;
import dev.whirl.graph.Summarize;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Histograms and grids: filling them, and reading them back. */
final class Bins {
    private Bins() {}

    static Tile splat(Splat node, Tile keySource, @Nullable Tile valueSource, Rect part, Scratch scratch) {
        Rect pixels = node.needs(0, part);
        Tile keys = keySource.part(pixels, scratch);
        int bins = node.bins();
        Rect cells =
                Rect.between(part.x(), part.y() / bins * bins, part.right(), Math.ceilDiv(part.bottom(), bins) * bins);
        Tile result = scratch.tile(cells, node.channels());
        if (valueSource == null) {
            for (int c = 0; c < node.channels(); c++) {
                count(node, keys.plane(c), pixels.width(), result.plane(c), part.width(), scratch);
            }
        } else {
            sum(node, keys, valueSource.part(pixels, scratch), result, scratch);
        }
        return result.part(part, scratch);
    }

    /** Neighbours often share a bin, so four take turns at counts of their own and need not wait for each other. */
    private static void count(Splat node, float[][] keys, int n, float[][] result, int width, Scratch scratch) {
        int bins = node.bins();
        int stride = CELL * width;
        int[] firsts = firstBins(node, n, CELL - 1, scratch);
        int[] places = scratch.ints(n);
        int[] counts = scratch.ints(bins * stride);
        for (int band = 0; band * bins < result.length; band++) {
            Arrays.fill(counts, 0, bins * stride, 0);
            for (int y = band * node.cellHeight(); y < Math.min((band + 1) * node.cellHeight(), keys.length); y++) {
                Gathers.BEST.nearest(keys[y], 1 / node.binWidth(), bins, stride, firsts, places, n);
                tally(places, counts, n);
            }
            for (int bin = 0; bin < bins; bin++) {
                total(counts, bin * stride, result[band * bins + bin], width);
            }
        }
    }

    private static void tally(int[] places, int[] counts, int n) {
        for (int i = 0; i < n; i++) {
            counts[places[i]]++;
        }
    }

    private static void total(int[] counts, int from, float[] out, int n) {
        for (int i = 0, at = from; i < n; i++, at += CELL) {
            out[i] = (float) (counts[at] + counts[at + 1] + counts[at + 2] + counts[at + 3]);
        }
    }

    private static void sum(Splat node, Tile keys, Tile values, Tile result, Scratch scratch) {
        Rect pixels = keys.rect();
        int bins = node.bins();
        int n = pixels.width();
        int stride = CELL * result.rect().width();
        int[] firsts = firstBins(node, n, 0, scratch);
        int[] places = scratch.ints(n);
        float[] sums = scratch.floats(bins * stride);
        Cells in = new Cells(n, scratch);
        Cells out = new Cells(result.rect().width(), scratch);
        for (int top = pixels.y(); top < pixels.bottom(); top += node.cellHeight()) {
            Arrays.fill(sums, 0, bins * stride, 0);
            for (int y = top; y < Math.min(top + node.cellHeight(), pixels.bottom()); y++) {
                Gathers.BEST.nearest(keys.row(0, y), 1 / node.binWidth(), bins, stride, firsts, places, n);
                in.zip(values.pixelRow(y));
                Gathers.BEST.scatter(in.row(), places, sums, n);
            }
            for (int bin = 0; bin < bins; bin++) {
                System.arraycopy(sums, bin * stride, out.row(), 0, stride);
                out.unzip(result.pixelRow(top / node.cellHeight() * bins + bin));
            }
        }
    }

    /** Where each pixel's first bin lies in a row of cells; the bits of its column in {@code turns} pick a lane. */
    private static int[] firstBins(Splat node, int n, int turns, Scratch scratch) {
        int[] firsts = scratch.ints(n);
        for (int i = 0, first = 0; i < n; first += CELL) {
            for (int end = Math.min(i + node.cellWidth(), n); i < end; i++) {
                firsts[i] = first + (i & turns);
            }
        }
        return firsts;
    }

    static Tile slice(Slice node, Tile keySource, Tile grid, Rect part, Scratch scratch) {
        Tile keys = keySource.part(part, scratch);
        Tile result = scratch.tile(part, node.channels());
        Rect held = node.needs(1, part);
        float[] cells = Cells.of(grid.part(held, scratch), scratch);
        int bins = node.bins();
        int n = part.width();
        int stride = CELL * held.width();
        int lastRow = node.grid().height() / bins - 1;
        float perPixel = 1f / node.cell();
        float[][] parts = scratch.rows(3, n);
        int[] columns = scratch.ints(n);
        int[] places = scratch.ints(n);
        Cells out = new Cells(n, scratch);
        for (int i = 0; i < n; i++) {
            parts[0][i] = (part.x() + i + 0.5f) * perPixel - 0.5f;
        }
        Arrays.fill(columns, 0, n, 0);
        Gathers.BEST.locate(parts[0], 1, held.x(), held.width(), CELL, columns, parts[0], n);
        for (int y = part.y(); y < part.bottom(); y++) {
            float v = clamp((y + 0.5f) * perPixel - 0.5f, 0, lastRow);
            int row = (int) v;
            int top = (row * bins - held.y()) * stride;
            for (int i = 0; i < n; i++) {
                places[i] = columns[i] + top;
            }
            Arrays.fill(parts[1], 0, n, v - row);
            Gathers.BEST.locate(keys.row(0, y), 1 / node.binWidth(), 0, bins, stride, places, parts[2], n);
            Gathers.BEST.trilinear(
                    cells, places, row < lastRow ? bins * stride : 0, bins > 1 ? stride : 0, parts, out.row(), n);
            out.unzip(result.pixelRow(y));
        }
        return result;
    }

    static Tile summarize(Summarize node, Tile histogram, Scratch scratch) {
        Tile curve = scratch.tile(node.bounds(), 1);
        histogram.copyInto(curve);
        switch (node.rule()) {
            case EQUALIZE -> Summarize.equalize(curve.row(0, 0));
            case OTSU -> Summarize.otsu(curve.row(0, 0));
        }
        return curve;
    }
}
