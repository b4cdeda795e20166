package dev.whirl.graph;

import dev.whirl.Rect;
import java.util.List;

/**
 * A projective map with bilinear sampling. Samples outside the source are {@code fill}, so its outline is anti-aliased.
 *
 * @param inverse nine numbers, row by row, that take (x + 0.5, y + 0.5, 1) to (u·w, v·w, w), where (u, v) is the position
 *     in the source, again with pixel centres at +0.5; where w is not above 0 the pixel is {@code fill}
 * @param fill a value for each channel
 */
public record Warp(Planes source, int width, int height, List<Double> inverse, List<Float> fill) implements Pass {
    public Warp {
        inverse = List.copyOf(inverse);
        fill = List.copyOf(fill);
        if (inverse.size() != 9 || fill.size() != source.channels()) {
            throw new IllegalArgumentException("a warp takes nine numbers, and a fill for each channel");
        }
    }

    /** The matrix in floats, from whole pixel numbers here to positions in the source whose centres are whole numbers. */
    public float[] pixelMatrix() {
        float[] matrix = new float[9];
        for (int row = 0; row < 3; row++) {
            double centre = row < 2 ? 0.5 : 0;
            double[] terms = new double[3];
            for (int column = 0; column < 3; column++) {
                terms[column] = inverse.get(3 * row + column) - centre * inverse.get(6 + column);
            }
            matrix[3 * row] = (float) terms[0];
            matrix[3 * row + 1] = (float) terms[1];
            matrix[3 * row + 2] = (float) (terms[2] + 0.5 * (terms[0] + terms[1]));
        }
        return matrix;
    }

    @Override
    public Rect needs(int input, Rect part) {
        Rect reached = null;
        for (int corner = 0; corner < 4; corner++) {
            double x = corner % 2 == 0 ? part.x() : part.right();
            double y = corner < 2 ? part.y() : part.bottom();
            double w = row(2, x, y);
            if (!(w > 0)) {
                return source.bounds();
            }
            int u = (int) Math.clamp(row(0, x, y) / w, -2, source.width() + 2.0);
            int v = (int) Math.clamp(row(1, x, y) / w, -2, source.height() + 2.0);
            Rect around = new Rect(u, v, 1, 1).grown(2, 2);
            reached = reached == null ? around : reached.union(around);
        }
        return (reached == null ? part : reached).clampedTo(source.bounds());
    }

    private double row(int row, double x, double y) {
        return inverse.get(3 * row) * x + inverse.get(3 * row + 1) * y + inverse.get(3 * row + 2);
    }
}
