package dev.whirl.tornado;

import dev.whirl.Device;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.WhirlException;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Input;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Node;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Unpack;
import java.util.IdentityHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * Computes a graph that is too large for one plan. Nodes that every tile would need much of are computed first and held on
 * the host, as are nodes that cut a very long chain; the rest is halved until each part fits.
 */
final class Tiler {
    /** A pass that shrinks this much would make each tile read far more than it writes. */
    private static final int STEEP = 8;

    /** Two chains of this many launches, and the node that joins them, still fit in one plan. */
    private static final int LONG_CHAIN = Program.MAX_LAUNCHES / 2 - 3;

    private final Predicate<Program> fits;
    private final BiConsumer<Program, Picture> runner;
    private final Device device;
    private final IdentityHashMap<Node, Picture> known = new IdentityHashMap<>();

    Tiler(Predicate<Program> fits, BiConsumer<Program, Picture> runner, Device device) {
        this.fits = fits;
        this.runner = runner;
        this.device = device;
    }

    void compute(Packed root, Picture target) {
        Graph graph = new Graph(root);
        for (Node node : graph.nodes().subList(0, graph.size() - 1)) {
            Packed stored = node instanceof Planes planes ? Keep.raw(planes) : (Packed) node;
            if (!isLeaf(node) && (isSharedByTiles(node) || endsLongChain(stored))) {
                Picture picture = Picture.allocate(stored.width(), stored.height(), stored.format());
                halve(stored, stored.bounds(), picture);
                known.put(node, picture);
                forgetWhatIsBehind(root);
            }
        }
        halve(root, root.bounds(), target);
    }

    private static boolean isLeaf(Node node) {
        return switch (node) {
            case Keep(Planes source) -> isLeaf(source);
            case Unpack unpack -> unpack.source() instanceof Input;
            default -> node instanceof Input;
        };
    }

    private static boolean isSharedByTiles(Node node) {
        return node instanceof Keep
                || (node instanceof Resample pass
                        && pass.source().bounds().area() > STEEP * pass.bounds().area());
    }

    private boolean endsLongChain(Packed stored) {
        return Lowering.of(stored, stored.bounds(), known).launches.size() > LONG_CHAIN;
    }

    private void forgetWhatIsBehind(Packed root) {
        IdentityHashMap<Node, Picture> needed = new IdentityHashMap<>();
        for (Node node : new Graph(root, known::containsKey).nodes()) {
            needed.compute(node, (key, _) -> known.get(key));
        }
        known.clear();
        known.putAll(needed);
    }

    private void halve(Packed root, Rect part, Picture whole) {
        Program program = Lowering.of(root, part, known);
        if (fits.test(program)) {
            runner.accept(program, whole.view(part));
            return;
        }
        if (Math.max(part.width(), part.height()) <= 2 || program.launches.size() > Program.MAX_LAUNCHES) {
            throw new WhirlException("even one tile of this job does not fit on " + device
                    + "; allow it more memory with -Dwhirl.deviceMemoryMb, or use the cpu engine");
        }
        // Cuts fall on even pixels, so that no chroma sample is split.
        boolean down = part.height() >= part.width();
        int cut = Math.ceilDiv(down ? part.height() : part.width(), 4) * 2;
        halve(
                root,
                down
                        ? new Rect(part.x(), part.y(), part.width(), cut)
                        : new Rect(part.x(), part.y(), cut, part.height()),
                whole);
        halve(
                root,
                Rect.between(part.x() + (down ? 0 : cut), part.y() + (down ? cut : 0), part.right(), part.bottom()),
                whole);
    }
}
