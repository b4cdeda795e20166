package dev.whirl.cpu;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Axis;
import dev.whirl.graph.Box;
import dev.whirl.graph.Coding;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Input;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Unpack;
import java.util.Optional;

/** The mean of a square of an 8-bit picture, in whole numbers and on each plane's own samples. */
final class BoxShortcut implements Shortcut {
    private static final int LEAST_ROWS = 32;
    private static final int MOST_STRIPS = 64;

    private final Layout layout;
    private final int rows;
    private final ByteBox[] planes;

    private BoxShortcut(Picture source, int radius) {
        layout = source.layout();
        rows = Math.max(LEAST_ROWS, 2 * Math.ceilDiv(source.height(), 2 * MOST_STRIPS));
        planes = new ByteBox[layout.planes()];
        for (int p = 0; p < planes.length; p++) {
            planes[p] = new ByteBox(source, p, radius, rows >> layout.shiftY(p));
        }
    }

    static Optional<Shortcut> of(Packed root) {
        return root instanceof Pack(Box(Box down, Axis axis, int radius), Format format, Coding coding)
                        && axis == Axis.X
                        && down.reachY() == radius
                        && radius <= ByteBox.MOST_RADIUS
                        && down.source() instanceof Unpack(Input(Picture source), Coding read)
                        && read == coding
                        && coding == (format.layout().hasAlpha() ? Coding.PREMULTIPLIED : Coding.STRAIGHT)
                        && format.equals(source.format())
                        && format.depth() == Depth.U8
                        && source.bounds().alignedTo(format.layout()).equals(source.bounds())
                ? Optional.of(new BoxShortcut(source, radius))
                : Optional.empty();
    }

    @Override
    public Tiling tiling(Graph graph, int threads) {
        return Tiling.strips(graph, threads, rows);
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        for (int p = 0; p < planes.length; p++) {
            planes[p].write(part.y() / rows, BytePlane.of(target, p), scratch);
        }
    }
}
