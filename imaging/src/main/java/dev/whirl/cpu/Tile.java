package dev.whirl.cpu;

import dev.whirl.Rect;
import java.util.Arrays;

/**
 * A rectangle of float planes. Each row is an array of its own that starts at the rectangle's left edge: C2 vectorises a
 * loop over several arrays only when they share an index. Tiles share rows, so a finished tile is never written again.
 */
final class Tile {
    private final Rect rect;
    private final float[][][] rows;

    /** Wraps rows by channel, then from the top. */
    Tile(Rect rect, float[][][] rows) {
        this.rect = rect;
        this.rows = rows;
    }

    /** A tile that outlives any {@link Scratch}. */
    static Tile allocate(Rect rect, int channels) {
        return new Tile(rect, new float[channels][rect.height()][rect.width() + Scratch.SLACK]);
    }

    Rect rect() {
        return rect;
    }

    int channels() {
        return rows.length;
    }

    /** Row {@code y} of the whole picture. */
    float[] row(int channel, int y) {
        return rows[channel][y - rect.y()];
    }

    /** One channel's rows, from the top. */
    float[][] plane(int channel) {
        return rows[channel];
    }

    /** Row {@code y} of every channel. */
    float[][] pixelRow(int y) {
        float[][] row = new float[rows.length][];
        for (int c = 0; c < row.length; c++) {
            row[c] = row(c, y);
        }
        return row;
    }

    /** Every row, channel after channel. */
    float[][] allRows() {
        float[][] all = new float[rows.length * rect.height()][];
        for (int c = 0; c < rows.length; c++) {
            System.arraycopy(rows[c], 0, all, c * rect.height(), rect.height());
        }
        return all;
    }

    /** Any rectangle that meets this one, with this tile's edges repeated where it reaches beyond them. */
    Tile part(Rect wanted, Scratch scratch) {
        if (wanted.equals(rect)) {
            return this;
        }
        boolean shared = wanted.x() == rect.x() && wanted.right() <= rect.right();
        Rect inside = wanted.intersection(rect);
        int before = inside.x() - wanted.x();
        int end = before + inside.width();
        float[][][] parts = new float[rows.length][wanted.height()][];
        for (int c = 0; c < rows.length; c++) {
            int previous = -1;
            for (int j = 0; j < wanted.height(); j++) {
                int y = Math.clamp(wanted.y() + j, rect.y(), rect.bottom() - 1);
                if (shared || y == previous) {
                    parts[c][j] = shared ? row(c, y) : parts[c][j - 1];
                } else {
                    float[] copy = scratch.floats(wanted.width());
                    System.arraycopy(row(c, y), inside.x() - rect.x(), copy, before, inside.width());
                    Arrays.fill(copy, 0, before, copy[before]);
                    Arrays.fill(copy, end, wanted.width(), copy[end - 1]);
                    parts[c][j] = copy;
                }
                previous = y;
            }
        }
        return new Tile(wanted, parts);
    }

    /** Copies this tile to its place in a larger one. */
    void copyInto(Tile whole) {
        for (int c = 0; c < rows.length; c++) {
            for (int y = rect.y(); y < rect.bottom(); y++) {
                System.arraycopy(row(c, y), 0, whole.row(c, y), rect.x() - whole.rect.x(), rect.width());
            }
        }
    }
}
