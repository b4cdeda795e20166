package dev.whirl.cpu;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Coding;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Input;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Unpack;
import dev.whirl.graph.Warp;
import java.util.Optional;

/** A warp of an 8-bit picture that reads each pair of neighbouring pixels straight from its bytes. */
final class WarpShortcut implements Shortcut {
    private static final int TILE_WIDTH = 256;
    private static final int TILE_HEIGHT = 64;

    /** Where one corner is this many times as far as another, tiles of one size read too much of the source. */
    private static final float STEEPEST = 8;

    private final Warp node;
    private final Picture source;

    private WarpShortcut(Warp node, Picture source) {
        this.node = node;
        this.source = source;
    }

    static Optional<Shortcut> of(Packed root) {
        return Loops.BEST instanceof VectorLoops
                        && root instanceof Pack(Warp warp, Format format, Coding coding)
                        && warp.source() instanceof Unpack(Input(Picture source), Coding read)
                        && read == coding
                        && coding == (format.layout().hasAlpha() ? Coding.PREMULTIPLIED : Coding.STRAIGHT)
                        && format.equals(source.format())
                        && format.depth() == Depth.U8
                        && !format.layout().isSubsampled()
                        && Math.min(source.width(), source.height()) > 1
                        && isGentle(warp)
                ? Optional.of(new WarpShortcut(warp, source))
                : Optional.empty();
    }

    private static boolean isGentle(Warp warp) {
        float[] m = warp.pixelMatrix();
        float across = m[6] * warp.width();
        float down = m[7] * warp.height();
        float nearest = m[8] + Math.min(across, 0) + Math.min(down, 0);
        return nearest > 0 && nearest + Math.abs(across) + Math.abs(down) < STEEPEST * nearest;
    }

    @Override
    public Tiling tiling(Graph graph, int threads) {
        return Tiling.grid(graph, threads, TILE_WIDTH, TILE_HEIGHT);
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        Layout layout = source.layout();
        boolean flat = Warping.misses(node, part);
        Rect needed = node.needs(0, flat ? new Rect(part.x(), part.y(), 1, 1) : part);
        Rect held = needed.grown(1, 1).intersection(source.bounds());
        Picture window = source.view(held);
        for (int p = 0; p < layout.planes(); p++) {
            BytePlane to = BytePlane.of(target, p);
            VectorWarping rows = new VectorWarping(node, window, p, held, part, scratch);
            for (int y = 0; y < part.height(); y++) {
                if (y == 0 || !flat) {
                    rows.compute(part.y() + y);
                }
                to.write(y, rows.out, 0);
            }
        }
    }
}
