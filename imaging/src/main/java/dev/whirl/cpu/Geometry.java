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
            Gathers.BEST.deal(zip.zipped(), columns, first);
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

    private static Tile flat(Rect part, List<Float> fill, Scratch scratch) {
        float[][][] planes = new float[fill.size()][part.height()][];
        for (int c = 0; c < planes.length; c++) {
            float[] row = scratch.floats(part.width());
            Arrays.fill(row, 0, part.width(), fill.get(c));
            Arrays.fill(planes[c], row);
        }
        return new Tile(part, planes);
    }

    static Tile warp(Warp node, Tile source, Rect part, Scratch scratch) {
        if (Warping.misses(node, part)) {
            return flat(part, node.fill(), scratch);
        }
        // Two pixels of fill around the source let every position be clamped and read without a branch.
        Rect bounds = node.source().bounds();
        Rect needed = node.needs(0, part);
        Rect held = Rect.between(
                needed.x() == 0 ? -Warping.MARGIN : needed.x(),
                needed.y() == 0 ? -Warping.MARGIN : needed.y(),
                needed.right() + (needed.right() == bounds.right() ? Warping.MARGIN : 0),
                needed.bottom() + (needed.bottom() == bounds.bottom() ? Warping.MARGIN : 0));
        Tile window = filled(source, bounds, held, node.fill(), scratch);
        Warping warping = new Warping(node, window, part, scratch);
        Tile result = scratch.tile(part, node.channels());
        for (int y = part.y(); y < part.bottom(); y++) {
            warping.row(y, result.pixelRow(y));
        }
        return result;
    }
}
