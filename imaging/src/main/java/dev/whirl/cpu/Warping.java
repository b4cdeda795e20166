package dev.whirl.cpu;

import static dev.whirl.cpu.Cells.CELL;

import dev.whirl.Rect;
import dev.whirl.graph.Warp;
import java.util.Arrays;

/** Computes the rows of one tile of a warp, from a window of its source that is laid out in a single array. */
final class Warping {
    /** The fill around the source. Positions count from its edge, so that they round alike in every window. */
    static final int MARGIN = 2;

    private final float[] matrix;
    private final Rect held;
    private final float[] window;
    private final int n;
    private final float[] xs;
    private final float[] across;
    private final float[] along;
    private final int[] places;
    private final Cells cells;

    /** Floats to a pixel of the window. */
    private final int size;

    /** For a source tile that is at least two pixels each way. */
    Warping(Warp node, Tile source, Rect part, Scratch scratch) {
        matrix = node.pixelMatrix();
        for (int k = 0; k < 6; k++) {
            matrix[k] += MARGIN * matrix[6 + k % 3];
        }
        held = source.rect().moved(MARGIN, MARGIN);
        size = source.channels() == 1 ? 1 : CELL;
        window = size == 1 ? joined(source, scratch) : Cells.of(source, scratch);
        n = part.width();
        xs = scratch.floats(n);
        across = scratch.floats(n);
        along = scratch.floats(n);
        places = scratch.ints(n);
        cells = new Cells(n, scratch);
        for (int i = 0; i < n; i++) {
            xs[i] = (float) (part.x() + i);
        }
    }

    /** Whether all four corners of a part, and so all its pixels, lie beyond one and the same edge of the source. */
    static boolean misses(Warp node, Rect part) {
        float[] m = node.pixelMatrix();
        int edges = 0b1111;
        for (int corner = 0; corner < 4; corner++) {
            double x = corner % 2 == 0 ? part.x() : part.right() - 1;
            double y = corner < 2 ? part.y() : part.bottom() - 1;
            double u = m[0] * x + m[1] * y + m[2];
            double v = m[3] * x + m[4] * y + m[5];
            double w = m[6] * x + m[7] * y + m[8];
            edges &= (u <= -w ? 1 : 0)
                    | (v <= -w ? 2 : 0)
                    | (u >= node.source().width() * w ? 4 : 0)
                    | (v >= node.source().height() * w ? 8 : 0);
        }
        return edges != 0;
    }

    private static float[] joined(Tile source, Scratch scratch) {
        int width = source.rect().width();
        float[][] rows = source.plane(0);
        float[] all = scratch.floats(Math.multiplyExact(width, rows.length));
        for (int j = 0; j < rows.length; j++) {
            System.arraycopy(rows[j], 0, all, j * width, width);
        }
        return all;
    }

    void row(int y, float[][] out) {
        Gathers gathers = Gathers.BEST;
        int down = size * held.width();
        gathers.project(matrix, xs, y, across, along, n);
        // Into the slack as well, since a gather reads a whole vector of places.
        Arrays.fill(places, 0, n + Zip.ROWS, 0);
        gathers.locate(across, 1, held.x(), held.width(), size, places, across, n);
        gathers.locate(along, 1, held.y(), held.height(), down, places, along, n);
        if (size == 1) {
            gathers.linear(window, places, 0, across, out[0], n);
            gathers.linear(window, places, down, across, cells.row(), n);
            RowMath.towards(out[0], cells.row(), along, out[0], n);
        } else {
            gathers.bilinear(window, places, down, across, along, cells.row(), n);
            cells.unzip(out);
        }
    }
}
