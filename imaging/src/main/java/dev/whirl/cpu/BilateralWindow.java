package dev.whirl.cpu;

import dev.whirl.Rect;
import dev.whirl.graph.BilateralPass;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A tile's surroundings laid out for {@link Loops#bilateral}: flat planes with a border, holding float bits in int arrays.
 * C2 knows that an int array is not a float array, and only then vectorises loops that read at an offset.
 */
final class BilateralWindow {
    /** A guide value outside the picture: so far from every colour that its weight is 0, with no branch. */
    private static final float OUTSIDE = 1e15f;

    final int radius;
    final int pitch;
    final int width;

    /** For each tap, row by row: {@link Exp2#ORIGIN} less its spatial exponent. */
    final float[] spatial;

    /** One or three planes, times the range scale. */
    final int[][] guide;

    /** The colour planes times {@link #valueScale}; the very planes of the guide when there is no other. */
    final int[][] values;

    /** Whether the guide is another picture. */
    final boolean guided;

    final float valueScale;
    final int @Nullable [] alpha;

    /** Where the loops leave, for each colour channel, the weighted sum of a row's differences from its centres. */
    final float[][] sums;

    /** Where the loops leave the sum of the weights. */
    final float[] totals;

    /** Rows that the plain loops may overwrite. */
    final float[][] spare;

    private final Tile source;
    private final Rect part;
    private final Rect padded;
    private final Rect inside;
    private final Scratch scratch;

    BilateralWindow(BilateralPass node, Tile source, @Nullable Tile guideTile, Rect part, Scratch scratch) {
        this.radius = node.radius();
        this.part = part;
        this.padded = part.grown(radius, radius);
        this.inside = node.needs(0, part);
        this.pitch = padded.width();
        this.width = part.width();
        this.scratch = scratch;
        this.source = source;
        int side = 2 * radius + 1;
        spatial = scratch.floats(side * side);
        for (int k = 0; k < side * side; k++) {
            spatial[k] = Exp2.ORIGIN - node.spatialExponent(k % side - radius, k / side - radius);
        }
        int colors = node.colorChannels();
        guided = guideTile != null;
        valueScale = guideTile == null ? node.rangeScale() : 1;
        values = planes(source, 0, colors, valueScale, guideTile == null ? OUTSIDE : 0);
        guide = guideTile == null ? values : planes(guideTile, 0, guideTile.channels(), node.rangeScale(), OUTSIDE);
        alpha = node.hasAlpha() ? planes(source, colors, 1, 1, 0)[0] : null;
        sums = scratch.rows(colors, width);
        totals = scratch.floats(width);
        spare = scratch.rows(3, width);
    }

    private int[][] planes(Tile tile, int first, int count, float scale, float outside) {
        int[][] planes = new int[count][];
        int size = Math.toIntExact(padded.area());
        for (int c = 0; c < count; c++) {
            planes[c] = scratch.ints(size);
            if (!inside.equals(padded)) {
                Arrays.fill(planes[c], 0, size, Float.floatToRawIntBits(outside));
            }
            for (int y = inside.y(); y < inside.bottom(); y++) {
                int to = (y - padded.y()) * pitch + inside.x() - padded.x();
                scaleBits(tile.row(first + c, y), inside.x() - tile.rect().x(), scale, planes[c], to, inside.width());
            }
        }
        return planes;
    }

    private static void scaleBits(float[] in, int from, float scale, int[] out, int to, int n) {
        for (int i = 0; i < n; i++) {
            out[to + i] = Float.floatToRawIntBits(in[from + i] * scale);
        }
    }

    Tile compute() {
        Tile centres = source.part(part, scratch);
        Tile result = scratch.tile(part, source.channels());
        for (int j = 0; j < part.height(); j++) {
            scratch.checkInterrupt();
            Loops.BEST.bilateral(this, j * pitch);
            reciprocals(totals, valueScale, width);
            if (alpha != null) {
                float[] opacity = centres.plane(values.length)[j];
                clearWhereInvisible(opacity, totals, width);
                result.plane(values.length)[j] = opacity;
            }
            for (int c = 0; c < values.length; c++) {
                addProducts(centres.plane(c)[j], sums[c], totals, result.plane(c)[j], width);
            }
        }
        return result;
    }

    private static void reciprocals(float[] row, float scale, int n) {
        for (int i = 0; i < n; i++) {
            row[i] = 1 / (row[i] * scale);
        }
    }

    private static void clearWhereInvisible(float[] alpha, float[] row, int n) {
        for (int i = 0; i < n; i++) {
            int visible = Float.floatToRawIntBits(Float.MIN_NORMAL - alpha[i]) >> 31;
            row[i] = Float.intBitsToFloat(Float.floatToRawIntBits(row[i]) & visible);
        }
    }

    private static void addProducts(float[] base, float[] a, float[] b, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = base[i] + a[i] * b[i];
        }
    }
}
