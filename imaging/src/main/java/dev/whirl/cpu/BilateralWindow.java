package dev.whirl.cpu;

import dev.whirl.Rect;
import dev.whirl.graph.BilateralPass;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A tile's surroundings laid out for {@link Loops#bilateral}: planes with a border, row by row. */
final class BilateralWindow {
    /** A guide value outside the picture: so far from every colour that it weighs nothing, with no branch. */
    private static final float OUTSIDE = 1e15f;

    final int side;
    final int pitch;
    final int width;

    /** For each tap, row by row, the e that makes its spatial weight 2^-e. */
    final float[] spatial;

    /** The same plus {@link VectorBilateral#ORIGIN}. */
    final float[] spatialFromOrigin;

    /** One or three planes, times the range scale. */
    final float[][][] guide;

    /** The colour planes; the very planes of the guide, scale and all, unless {@link #guided}. */
    final float[][][] values;

    /** Whether the guide is another picture. */
    final boolean guided;

    final float @Nullable [][] alpha;

    /** Where the loops leave, for each colour channel, the weighted sum of a row's differences from its centres. */
    final float[][] sums;

    /** Where the loops leave the sum of the weights. */
    final float[] totals;

    /** Rows that the plain loops may overwrite. */
    final float[][] spare;

    private final float valueScale;
    private final Tile source;
    private final Rect part;
    private final Rect padded;
    private final Rect inside;
    private final Scratch scratch;

    BilateralWindow(BilateralPass node, Tile source, @Nullable Tile guideTile, Rect part, Scratch scratch) {
        int radius = node.radius();
        this.part = part;
        this.scratch = scratch;
        this.source = source;
        padded = part.grown(radius, radius);
        inside = node.needs(0, part);
        pitch = padded.width();
        width = part.width();
        side = 2 * radius + 1;
        spatial = scratch.floats(side * side);
        spatialFromOrigin = scratch.floats(side * side);
        for (int k = 0; k < side * side; k++) {
            spatial[k] = node.spatialExponent(k % side - radius, k / side - radius);
            spatialFromOrigin[k] = VectorBilateral.ORIGIN + spatial[k];
        }
        int colors = node.colorChannels();
        spare = scratch.rows(PlainBilateral.SPARE_ROWS, pitch);
        guided = guideTile != null;
        valueScale = guided ? 1 : node.rangeScale();
        values = planes(source, 0, colors, valueScale, guided ? 0 : OUTSIDE);
        guide = guideTile == null ? values : planes(guideTile, 0, guideTile.channels(), node.rangeScale(), OUTSIDE);
        alpha = node.hasAlpha() ? planes(source, colors, 1, 1, 0)[0] : null;
        sums = scratch.rows(colors, pitch);
        totals = scratch.floats(pitch);
    }

    private float[][][] planes(Tile tile, int first, int count, float scale, float outside) {
        float[][][] planes = new float[count][padded.height()][];
        float[] beyond = scratch.floats(pitch);
        Arrays.fill(beyond, 0, pitch, outside);
        int start = inside.x() - padded.x();
        int end = start + inside.width();
        for (int c = 0; c < count; c++) {
            Arrays.fill(planes[c], beyond);
            for (int y = inside.y(); y < inside.bottom(); y++) {
                float[] row = scratch.floats(pitch);
                float[] from = tile.row(first + c, y);
                if (padded.x() != tile.rect().x()) {
                    System.arraycopy(from, inside.x() - tile.rect().x(), row, start, inside.width());
                    from = row;
                }
                RowMath.scale(from, scale, 0, row, end);
                Arrays.fill(row, 0, start, outside);
                Arrays.fill(row, end, pitch, outside);
                planes[c][y - padded.y()] = row;
            }
        }
        return planes;
    }

    Tile compute() {
        Tile result = scratch.tile(part, source.channels());
        for (int j = 0; j < part.height(); j++) {
            scratch.checkInterrupt();
            Loops.BEST.bilateral(this, j);
            reciprocals(totals, valueScale, width);
            if (alpha != null) {
                float[] opacity = centres(values.length, j, result);
                clearWhereInvisible(opacity, totals, width);
            }
            for (int c = 0; c < values.length; c++) {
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
}
