package dev.whirl.cpu;

import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Move;
import java.util.Arrays;

/** A {@link Move} of 8-bit colour, one word for each pixel. */
final class ByteMoves {
    private ByteMoves() {}

    static void write(Move node, Picture source, Rect part, Picture target, Scratch scratch) {
        Rect origin = node.origin(part);
        Rect inside = origin.intersection(source.bounds());
        int n = part.width();
        int fill = source.layout().hasAlpha() ? 0 : 0xff000000;
        int padding = source.layout().samplesPerPixel(0) == 4 ? fill : 0;
        for (int c = 0; c < node.channels(); c++) {
            fill |= Loops.quantize(node.fill().get(c), 255) << Words.shiftOf(source.layout(), c);
        }
        Words words = new Words(Math.max(n, origin.width()), scratch);
        Picture visible = inside.isEmpty() ? source : source.view(inside);
        int[][] rows = new int[origin.height()][];
        for (int j = 0; j < rows.length; j++) {
            int[] row = scratch.ints(origin.width());
            int y = origin.y() + j - inside.y();
            int start = 0;
            int end = 0;
            if (!inside.isEmpty() && y >= 0 && y < inside.height()) {
                start = inside.x() - origin.x();
                end = start + inside.width();
                words.read(visible, y, row);
                System.arraycopy(row, 0, row, start, start == 0 ? 0 : inside.width());
            }
            Arrays.fill(row, 0, start, fill);
            Arrays.fill(row, end, origin.width(), fill);
            rows[node.stepY() > 0 ? j : rows.length - 1 - j] = row;
        }
        int[] out = scratch.ints(n);
        for (int j = 0; j < part.height(); j++) {
            int[] row = out;
            if (node.transposed()) {
                column(rows, node.stepX() > 0 ? j : part.height() - 1 - j, out);
            } else if (node.stepX() < 0) {
                mirror(rows[j], out, n);
            } else {
                row = rows[j];
            }
            if (padding != 0) {
                setBits(row, padding, n);
            }
            words.write(row, target, j);
        }
    }

    private static void setBits(int[] row, int bits, int n) {
        for (int i = 0; i < n; i++) {
            row[i] |= bits;
        }
    }

    private static void column(int[][] rows, int x, int[] out) {
        for (int i = 0; i < rows.length; i++) {
            out[i] = rows[i][x];
        }
    }

    private static void mirror(int[] in, int[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = in[n - 1 - i];
        }
    }
}
