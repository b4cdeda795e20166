package dev.whirl.cpu;

import dev.whirl.Rect;
import dev.whirl.graph.Move;
import dev.whirl.graph.Warp;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Moves and warps. */
final class Geometry {
    private Geometry() {}

    static Tile move(Move node, Tile source, Rect part, Scratch scratch) {
        Rect origin = node.origin(part);
        Tile filled = filled(source, node.source().bounds(), origin, node.fill(), scratch);
        float[][][] planes = new float[node.channels()][][];
        Zip zip = new Zip(node.transposed() ? origin.width() : 0, scratch);
        for (int c = 0; c < planes.length; c++) {
            float[][] rows = filled.plane(c).clone();
            if (node.stepY() < 0) {
                Collections.reverse(Arrays.asList(rows));
            }
            if (node.transposed()) {
                rows = transposed(rows, origin.width(), zip, scratch);
            }
            if (node.stepX() < 0 && node.transposed()) {
                Collections.reverse(Arrays.asList(rows));
            } else if (node.stepX() < 0) {
                for (int j = 0; j < rows.length; j++) {
                    float[] mirrored = scratch.floats(part.width());
                    Loops.BEST.mirror(rows[j], mirrored, part.width());
                    rows[j] = mirrored;
                }
            }
            planes[c] = rows;
        }
        return new Tile(part, planes);
    }

    private static float[][] transposed(float[][] rows, int width, Zip zip, Scratch scratch) {
        float[][] columns = scratch.rows(width, rows.length);
        for (int first = 0; first < rows.length; first += Zip.ROWS) {
            zip.zip(rows, first);
            for (int x = 0; x < width; x++) {
                System.arraycopy(zip.zipped(), x * Zip.ROWS, columns[x], first, Zip.ROWS);
            }
        }
        return columns;
    }

    /** Any rectangle of a source, with a fill outside its bounds. */
    private static Tile filled(Tile source, Rect bounds, Rect wanted, List<Float> fill, Scratch scratch) {
        Rect inside = wanted.intersection(bounds);
        if (inside.equals(wanted)) {
            return source.part(wanted, scratch);
        }
        Tile tile = scratch.tile(wanted, source.channels());
        for (int c = 0; c < source.channels(); c++) {
            for (float[] row : tile.plane(c)) {
                Arrays.fill(row, 0, wanted.width(), fill.get(c));
            }
        }
        if (!inside.isEmpty()) {
            source.part(inside, scratch).copyInto(tile);
        }
        return tile;
    }

    static Tile warp(Warp node, Tile source, Rect part, Scratch scratch) {
        // Two pixels of fill around the source let every position be clamped and read without a branch.
        Rect bounds = node.source().bounds();
        Rect needed = node.needs(0, part);
        Rect held = Rect.between(
                needed.x() == 0 ? -2 : needed.x(),
                needed.y() == 0 ? -2 : needed.y(),
                needed.right() + (needed.right() == bounds.right() ? 2 : 0),
                needed.bottom() + (needed.bottom() == bounds.bottom() ? 2 : 0));
        Tile window = filled(source, bounds, held, node.fill(), scratch);
        Tile result = scratch.tile(part, node.channels());
        float[] m = node.pixelMatrix();
        int n = part.width();
        int[] columns = scratch.ints(n);
        int[] rows = scratch.ints(n);
        float[] xs = scratch.floats(n);
        float[] across = scratch.floats(n);
        float[] along = scratch.floats(n);
        for (int i = 0; i < n; i++) {
            xs[i] = (float) (part.x() + i);
        }
        for (int y = part.y(); y < part.bottom(); y++) {
            project(xs, m[0], m[1] * y + m[2], m[6], m[7] * y + m[8], across, n);
            project(xs, m[3], m[4] * y + m[5], m[6], m[7] * y + m[8], along, n);
            split(across, held.x(), held.width(), columns, n);
            split(along, held.y(), held.height(), rows, n);
            for (int c = 0; c < node.channels(); c++) {
                sample(window.plane(c), columns, rows, across, along, result.row(c, y), n);
            }
        }
        return result;
    }

    /** Behind the horizon, where the divisor is not above 0, the position is far outside. */
    private static void project(float[] xs, float gain, float offset, float wGain, float wOffset, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            float w = xs[i] * wGain + wOffset;
            float ahead = RowMath.ifPositive(w);
            out[i] = ahead * (xs[i] * gain + offset) / (Math.abs(w) + 1e-20f) + (ahead - 1) * 1e9f;
        }
    }

    /** Splits positions into indexes within the window and, in place, the fractions beyond them. */
    private static void split(float[] positions, int origin, int length, int[] indexes, int n) {
        Loops.BEST.clamp(positions, origin, origin + length - 2, positions, n);
        for (int i = 0; i < n; i++) {
            float within = positions[i] - origin;
            indexes[i] = (int) within;
            positions[i] = within - indexes[i];
        }
    }

    private static void sample(
            float[][] plane, int[] columns, int[] rows, float[] across, float[] along, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Lookups.bilinear(plane[rows[i]], plane[rows[i] + 1], columns[i], 1, across[i], along[i]);
        }
    }
}
