package dev.whirl.tornado;

import dev.whirl.Device;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.engine.Cost;
import dev.whirl.engine.DeclinedException;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Input;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Node;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Unpack;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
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

    /** Past this many times the work of the whole, tiles are nearly all border, and halving them would take hours. */
    private static final int MOST_REPEATED = 32;

    /**
     * Cuts fall on multiples of this, or in small parts of 2, so that no chroma sample is split, and a pixel has the same
     * place among its thread's rows, and so the same rounding, as without tiles.
     */
    private static final int GRAIN = 16;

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
                inTiles(stored, picture);
                known.put(node, picture);
                forgetWhatIsBehind(root);
            }
        }
        // In place, a failure part of the way would leave some tiles done, and another engine would do those twice.
        if (graph.nodes().stream().anyMatch(node -> node instanceof Input(Picture read) && read.overlaps(target))) {
            Picture aside = Picture.allocate(root.width(), root.height(), root.format());
            inTiles(root, aside);
            aside.copyTo(target);
        } else {
            inTiles(root, target);
        }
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

    /** Finds every tile before running one, so that a job that does not fit is declined at once. */
    private void inTiles(Packed root, Picture whole) {
        List<Program> tiles = new ArrayList<>();
        Graph graph = new Graph(root, known::containsKey);
        halve(root, graph, root.bounds(), MOST_REPEATED * costPerPixel(graph, root.bounds()), tiles);
        tiles.forEach(tile -> runner.accept(tile, whole.view(tile.result.rect())));
    }

    private void halve(Packed root, Graph graph, Rect part, double dearestPixel, List<Program> tiles) {
        Program program = Lowering.of(root, part, known);
        if (fits.test(program)) {
            tiles.add(program);
            return;
        }
        int side = Math.max(part.width(), part.height());
        if (side <= 2 || program.launches.size() > Program.MAX_LAUNCHES || costPerPixel(graph, part) > dearestPixel) {
            throw new DeclinedException("this job cannot be cut into tiles that fit on " + device
                    + "; allow it more memory with -Dwhirl.deviceMemoryMb, or use the cpu engine");
        }
        int grain = side > 2 * GRAIN ? GRAIN : 2;
        int cut = Math.ceilDiv(side, 2 * grain) * grain;
        boolean down = part.height() == side;
        Rect first = new Rect(part.x(), part.y(), down ? part.width() : cut, down ? cut : part.height());
        Rect second =
                Rect.between(part.x() + (down ? 0 : cut), part.y() + (down ? cut : 0), part.right(), part.bottom());
        halve(root, graph, first, dearestPixel, tiles);
        halve(root, graph, second, dearestPixel, tiles);
    }

    /** The work for each pixel of a part, with the borders that it shares with its neighbours. */
    private static double costPerPixel(Graph graph, Rect part) {
        Rect[] parts = graph.parts(part);
        double nanos = 0;
        for (int i = 0; i < parts.length; i++) {
            nanos += Cost.nanosPerPixel(graph.node(i)) * parts[i].area();
        }
        return nanos / part.area();
    }
}
