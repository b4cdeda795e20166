package dev.whirl.cpu;

import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.engine.Workers;
import dev.whirl.graph.Axis;
import dev.whirl.graph.Box;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Node;
import dev.whirl.graph.Planes;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Any graph with box means, cut at each of them. What comes before one is computed once, into {@link BoxSums}, so neither
 * it nor the box costs more with the radius. Where the sums would take too much of the heap, tiles compute borders instead.
 */
final class BoxStages implements Shortcut {
    private static final HeapShare ROOM = new HeapShare(Runtime.getRuntime().maxMemory() / 4);
    private static final int MOST_BAND_BLOCKS = 4;

    private final IdentityHashMap<Node, Tile> kept;
    private final List<Box> boxes = new ArrayList<>();
    private final IdentityHashMap<Node, BoxSums> sums = new IdentityHashMap<>();
    private final Graph last;
    private final AtomicLong pixelsLeft;

    private BoxStages(Node root, IdentityHashMap<Node, Tile> kept, List<Box> wanted) {
        this.kept = kept;
        for (Box box : wanted) {
            if (ROOM.take(this, BoxSums.bytes(box))) {
                boxes.add(box);
            }
        }
        this.last = stage(root);
        this.pixelsLeft = new AtomicLong(root.bounds().area());
    }

    static Optional<BoxStages> of(Node root, IdentityHashMap<Node, Tile> kept) {
        List<Box> wanted = new ArrayList<>();
        for (Node node : new Graph(root, kept::containsKey).nodes()) {
            if (node instanceof Box box && isSquare(box)) {
                wanted.add(box);
            }
        }
        return wanted.isEmpty() ? Optional.empty() : Optional.of(new BoxStages(root, kept, wanted));
    }

    private static boolean isSquare(Box box) {
        return box.axis() == Axis.X && box.source() instanceof Box down && down.axis() == Axis.Y;
    }

    /** The graph from a node back to the boxes before it. */
    @SuppressWarnings("ReferenceEquality") // Nodes are told apart by identity.
    private Graph stage(Node end) {
        return new Graph(end, node -> kept.containsKey(node) || boxes.stream().anyMatch(box -> box == node));
    }

    @Override
    public Tiling tiling(Graph graph, int threads) {
        for (Box box : boxes) {
            sums.put(box, sum(box, (Box) box.source(), threads));
        }
        return Tiling.of(last, threads);
    }

    private BoxSums sum(Box across, Box down, int threads) {
        Planes source = down.source();
        Graph graph = stage(source);
        Tiling best = Tiling.of(graph, threads);
        int rows = BoxSums.BLOCK * Math.clamp(best.tileHeight() / BoxSums.BLOCK, 1, MOST_BAND_BLOCKS);
        Tiling bands = Tiling.strips(new Graph(across), threads, rows);
        BoxSums result = new BoxSums(across, down.radius());
        Thread caller = Thread.currentThread();
        Workers.run(bands.pieces(), threads, piece -> {
            Scratch scratch = Scratch.borrow(caller);
            for (Rect rect : bands.tiles(piece)) {
                Tile band = Tile.allocate(rect, source.channels());
                for (int x = 0; x < rect.width(); x += best.tileWidth()) {
                    Rect part = new Rect(x, rect.y(), best.tileWidth(), rect.height()).intersection(rect);
                    scratch.reset();
                    evaluator(graph, part, scratch)
                            .planes(part)
                            .part(part, scratch)
                            .copyInto(band);
                }
                scratch.reset();
                result.add(band, scratch);
            }
            scratch.giveBack();
        });
        Workers.run(source.channels(), Math.min(threads, bands.pieces()), result::finish);
        return result;
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        evaluator(last, part, scratch).store(part, target);
        finished(part);
    }

    /** A part of a root that is planes. */
    Tile planes(Rect part, Scratch scratch) {
        Tile tile = evaluator(last, part, scratch).planes(part);
        finished(part);
        return tile;
    }

    private void finished(Rect part) {
        if (pixelsLeft.addAndGet(-part.area()) == 0) {
            ROOM.giveBack(this);
        }
    }

    /** An evaluator that knows what a part of a stage needs of the boxes. */
    private Evaluator evaluator(Graph graph, Rect part, Scratch scratch) {
        IdentityHashMap<Node, Tile> known = new IdentityHashMap<>(kept);
        Rect[] parts = graph.parts(part);
        for (int i = 0; i < parts.length; i++) {
            BoxSums box = sums.get(graph.node(i));
            if (box != null) {
                known.put(graph.node(i), box.tile(parts[i], scratch));
            }
        }
        return new Evaluator(graph, known, scratch);
    }
}
