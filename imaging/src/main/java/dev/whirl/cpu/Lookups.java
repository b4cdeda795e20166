package dev.whirl.cpu;

import static dev.whirl.cpu.RowMath.clamp;
import static dev.whirl.cpu.RowMath.lerp;

/** Interpolated reads of tables. */
final class Lookups {
    private Lookups() {}

    static void curve(float[] table, int length, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            float position = clamp(in[i], 0, length - 1);
            int below = (int) position;
            out[i] = lerp(table[below], table[Math.min(below + 1, length - 1)], position - below);
        }
    }

    static void cube(Tile cube, float[][] in, float[][] out, int n) {
        int side = cube.rect().width();
        for (int i = 0; i < n; i++) {
            float u = clamp(in[0][i], 0, side - 1);
            float v = clamp(in[1][i], 0, side - 1);
            float w = clamp(in[2][i], 0, side - 1);
            int column = Math.min((int) u, side - 2);
            int row = Math.min((int) v, side - 2);
            int layer = Math.min((int) w, side - 2);
            for (int c = 0; c < 3; c++) {
                out[c][i] = trilinear(
                        cube.plane(c), column, 1, row + side * layer, 1, side, u - column, v - row, w - layer);
            }
        }
    }

    /** Between a corner and the samples one {@code right}, one {@code down} and one {@code deep} from it. */
    static float trilinear(
            float[][] rows,
            int column,
            int right,
            int row,
            int down,
            int deep,
            float across,
            float along,
            float inward) {
        return lerp(
                bilinear(rows[row], rows[row + down], column, right, across, along),
                bilinear(rows[row + deep], rows[row + deep + down], column, right, across, along),
                inward);
    }

    static float bilinear(float[] above, float[] below, int column, int right, float across, float along) {
        return lerp(
                lerp(above[column], above[column + right], across),
                lerp(below[column], below[column + right], across),
                along);
    }
}
