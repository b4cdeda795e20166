package dev.whirl.cpu;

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
        Tile values = valueSource == null ? null : valueSource.part(pixels, scratch);
        int bins = node.bins();
        int n = pixels.width();
        Rect cells =
                Rect.between(part.x(), part.y() / bins * bins, part.right(), Math.ceilDiv(part.bottom(), bins) * bins);
        Tile result = scratch.tile(cells, node.channels());
        float[][] sums = scratch.rows(node.channels(), part.width() * bins);
        int[] firstBins = scratch.ints(n);
        int[] slots = scratch.ints(n);
        float[] ones = scratch.floats(n);
        Arrays.fill(ones, 0, n, 1);
        for (int i = 0; i < n; i++) {
            firstBins[i] = i / node.cellWidth() * bins;
        }
        for (int top = pixels.y(); top < pixels.bottom(); top += node.cellHeight()) {
            for (float[] sum : sums) {
                Arrays.fill(sum, 0, part.width() * bins, 0);
            }
            for (int y = top; y < Math.min(top + node.cellHeight(), pixels.bottom()); y++) {
                for (int c = 0; c < sums.length; c++) {
                    if (c < keys.channels()) {
                        slots(keys.row(c, y), 1 / node.binWidth(), bins, firstBins, slots, n);
                    }
                    add(values == null ? ones : values.row(c, y), slots, sums[c], n);
                }
            }
            for (int c = 0; c < sums.length; c++) {
                for (int bin = 0; bin < bins; bin++) {
                    float[] row = result.row(c, top / node.cellHeight() * bins + bin);
                    for (int i = 0; i < part.width(); i++) {
                        row[i] = sums[c][i * bins + bin];
                    }
                }
            }
        }
        return result.part(part, scratch);
    }

    private static void slots(float[] keys, float scale, int bins, int[] firstBins, int[] slots, int n) {
        for (int i = 0; i < n; i++) {
            slots[i] = firstBins[i] + Loops.quantize(keys[i] * scale, bins - 1);
        }
    }

    private static void add(float[] values, int[] slots, float[] sums, int n) {
        for (int i = 0; i < n; i++) {
            sums[slots[i]] += values[i];
        }
    }

    static Tile slice(Slice node, Tile keySource, Tile grid, Rect part, Scratch scratch) {
        Tile keys = keySource.part(part, scratch);
        Tile result = scratch.tile(part, node.channels());
        int bins = node.bins();
        int lastColumn = node.grid().width() - 1;
        int lastRow = node.grid().height() / bins - 1;
        float perPixel = 1f / node.cell();
        float perLevel = 1 / node.binWidth();
        for (int y = part.y(); y < part.bottom(); y++) {
            float v = clamp((y + 0.5f) * perPixel - 0.5f, 0, lastRow);
            int row = (int) v;
            int top = row * bins - grid.rect().y();
            int down = row < lastRow ? bins : 0;
            float[] key = keys.row(0, y);
            float[][] out = result.pixelRow(y);
            for (int i = 0; i < part.width(); i++) {
                float u = clamp((part.x() + i + 0.5f) * perPixel - 0.5f, 0, lastColumn);
                float w = clamp(key[i] * perLevel, 0, bins - 1);
                int column = (int) u;
                int bin = (int) w;
                int left = column - grid.rect().x();
                int right = column < lastColumn ? 1 : 0;
                int deep = bin < bins - 1 ? 1 : 0;
                for (int c = 0; c < out.length; c++) {
                    out[c][i] = Lookups.trilinear(
                            grid.plane(c), left, right, top + bin, down, deep, u - column, v - row, w - bin);
                }
            }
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
