package dev.whirl.op.tone;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;
import java.util.List;

/** The caller's own colour matrix. Alpha is kept. */
@Op(
        name = "colormatrix",
        help = "Mixes red, green and blue by a matrix. A grey picture becomes RGB.",
        example = "colormatrix=0.39 0.77 0.19 0.35 0.69 0.17 0.27 0.53 0.13")
public record ChannelMix(
        @Param(
                help =
                        "A row each for the new red, green and blue: the weights of the old three and then, in every row or none, levels to add.",
                min = -1000,
                max = 1000)
        List<Double> matrix)
        implements Operation {

    public ChannelMix {
        Declaration.check(ChannelMix.class, matrix);
        matrix = List.copyOf(matrix);
        if (matrix.size() != 9 && matrix.size() != 12) {
            throw new IllegalArgumentException("colormatrix: matrix must be 9 or 12 numbers, not " + matrix.size());
        }
    }

    @Override
    public Canvas lower(Canvas in) {
        int columns = matrix.size() / 3;
        double[][] rows = new double[3][4];
        for (int i = 0; i < matrix.size(); i++) {
            rows[i / columns][i % columns] = matrix.get(i);
        }
        return Colors.map(Colors.colored(in), Colors.RGB, ColorMatrix.of(rows));
    }
}
