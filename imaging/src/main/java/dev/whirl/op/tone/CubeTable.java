package dev.whirl.op.tone;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Step;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * One table of a {@code .cube} file.
 *
 * @param low for each channel, the input from 0 to 1 that the first entry stands for
 * @param high the same for the last entry
 * @param levels red, green and blue of each entry, in 8-bit levels
 */
record CubeTable(boolean cube, int size, List<Double> low, List<Double> high, FloatBuffer levels) {
    /** From levels to positions in the table. */
    ColorMatrix toPositions() {
        double[][] rows = new double[3][4];
        for (int c = 0; c < 3; c++) {
            double perUnit = (size - 1) / (high.get(c) - low.get(c));
            rows[c][c] = perUnit / 255;
            rows[c][3] = -perUnit * low.get(c);
        }
        return ColorMatrix.of(rows);
    }

    Step lookup() {
        Keep table = Keep.table(size, cube ? size * size : 1, 3, levels.array());
        return cube ? new Step.Cube(table) : new Step.Curve(table);
    }
}
