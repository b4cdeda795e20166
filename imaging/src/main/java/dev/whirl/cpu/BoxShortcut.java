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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The mean of a square of an 8-bit picture, in whole numbers and on each plane's own samples. */
final class BoxShortcut implements Shortcut {
    private static final int LEAST_ROWS = 32;
    private static final int MOST_ROWS = 256;
    private static final int LEAST_STRIPS = 8;

    private final Picture source;
    private final int radius;
    private final List<ByteBox> planes = new ArrayList<>();

    private BoxShortcut(Picture source, int radius) {
        this.source = source;
        this.radius = radius;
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
        Layout layout = source.layout();
        int pairs = Math.ceilDiv(source.height(), 2 * Math.max(LEAST_STRIPS, threads));
        int rows = Math.clamp(2L * pairs, LEAST_ROWS, MOST_ROWS);
        for (int p = 0; p < layout.planes(); p++) {
            planes.add(new ByteBox(source, p, radius, rows >> layout.shiftY(p)));
        }
        return Tiling.strips(graph, threads, rows);
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        for (int p = 0; p < planes.size(); p++) {
            planes.get(p).write(part.y() >> source.layout().shiftY(p), BytePlane.of(target, p), scratch);
        }
    }
}
