package dev.whirl.cpu;

import dev.whirl.Rect;
import dev.whirl.graph.BilateralPass;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A tile's surroundings for {@link Loops#bilateral}: planes with a border. The colours come first, then any alpha, then
 * the guide if that is another picture. The guide is multiplied by the range scale.
 */
final class BilateralWindow {
    /** A guide value outside the picture: so far from every colour that it weighs nothing, with no branch. */
    private static final float OUTSIDE = 1e15f;

    final int side;
    final int width;

    /** The size of a plane, with its border. */
    final int pitch;

    final int height;

    final int planes;
    final int colors;
    final boolean hasAlpha;

    /** The guide's first plane, which is 0 where the colours guide themselves, and its one or three channels. */
    final int guide;

    final int guides;

    /** For each tap, row by row, the e that makes its spatial weight 2^-e. */
    final float[] spatial;

    /** Where the loops leave, for each colour channel, the weighted sum of a row's differences from its centres. */
    final float[][] sums;

    /** Where the loops leave the sum of the weights. */
    final float[] totals;

    final Scratch scratch;

    private final float rangeScale;
    private final Tile source;
    private final Tile guideTile;
    private final Rect part;
    private final Rect padded;
    private final Rect inside;
    private final float[] centres;

    BilateralWindow(BilateralPass node, Tile source, @Nullable Tile guideTile, Rect part, Scratch scratch) {
        int radius = node.radius();
        this.part = part;
        this.scratch = scratch;
        this.source = source;
        this.guideTile = guideTile == null ? source : guideTile;
        padded = part.grown(radius, radius);
        inside = node.needs(0, part);
        pitch = padded.width();
        height = padded.height();
        width = part.width();
        side = 2 * radius + 1;
        spatial = scratch.floats(side * side);
        for (int k = 0; k < side * side; k++) {
            spatial[k] = node.spatialExponent(k % side - radius, k / side - radius);
        }
        rangeScale = node.rangeScale();
        colors = node.colorChannels();
        hasAlpha = node.hasAlpha();
        guide = guideTile == null ? 0 : node.channels();
        guides = guideTile == null ? colors : guideTile.channels();
        planes = Math.max(node.channels(), guide + guides);
        sums = scratch.rows(colors, pitch);
        totals = scratch.floats(pitch);
        centres = scratch.floats(pitch);
    }

    /** Fills a row with row {@code j} of a plane, border and all. */
    void layOut(int plane, int j, float[] row) {
        boolean guiding = plane >= guide && plane < guide + guides;
        float outside = guiding ? OUTSIDE : 0;
        int y = padded.y() + j;
        if (y < inside.y() || y >= inside.bottom()) {
            Arrays.fill(row, 0, pitch, outside);
            return;
        }
        int start = inside.x() - padded.x();
        int end = start + inside.width();
        Tile tile = guiding ? guideTile : source;
        float[] from = tile.row(guiding ? plane - guide : plane, y);
        if (padded.x() != tile.rect().x()) {
            System.arraycopy(from, inside.x() - tile.rect().x(), row, start, inside.width());
            from = row;
        }
        RowMath.scale(from, guiding ? rangeScale : 1, 0, row, end);
        Arrays.fill(row, 0, start, outside);
        Arrays.fill(row, end, pitch, outside);
    }

    /** Turns a colour's sums of taps into sums of their differences from the centres, which lie in a row from {@code at}. */
    void recentre(int color, float[] row, int at) {
        System.arraycopy(row, at, centres, 0, width);
        subtractProducts(centres, totals, sums[color], width);
    }

    Tile compute() {
        Tile result = scratch.tile(part, source.channels());
        IntConsumer taps = Loops.BEST.bilateral(this);
        for (int j = 0; j < part.height(); j++) {
            scratch.checkInterrupt();
            taps.accept(j);
            reciprocals(totals, guide == 0 ? rangeScale : 1, width);
            if (hasAlpha) {
                clearWhereInvisible(centres(colors, j, result), totals, width);
            }
            for (int c = 0; c < colors; c++) {
                addProducts(sums[c], totals, centres(c, j, result), width);
            }
        }
        return result;
    }

    /** A row of the result, filled with the source's samples. */
    private float[] centres(int channel, int j, Tile result) {
        float[] row = result.plane(channel)[j];
        System.arraycopy(
                source.row(channel, part.y() + j), part.x() - source.rect().x(), row, 0, width);
        return row;
    }

    private static void reciprocals(float[] row, float scale, int n) {
        for (int i = 0; i < n; i++) {
            row[i] = 1 / (row[i] * scale + 1e-20f);
        }
    }

    private static void clearWhereInvisible(float[] alpha, float[] row, int n) {
        for (int i = 0; i < n; i++) {
            row[i] *= RowMath.ifPositive(alpha[i]);
        }
    }

    private static void addProducts(float[] a, float[] b, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] += a[i] * b[i];
        }
    }

    private static void subtractProducts(float[] a, float[] b, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] -= a[i] * b[i];
        }
    }
}
