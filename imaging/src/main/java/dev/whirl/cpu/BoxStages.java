package dev.whirl.cpu;

import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.engine.Workers;
import dev.whirl.graph.Axis;
import dev.whirl.graph.Box;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Node;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Any graph with box means, cut at each of them. What comes before one is computed once, into {@link BoxSums}, so neither
 * it nor the box costs more with the radius. Where the sums would take too much of the heap, tiles compute borders instead.
 */
final class BoxStages implements Shortcut {
    private static final int HEAP_SHARE = 4;
    private static final int MOST_BAND_BLOCKS = 4;

    private final IdentityHashMap<Node, Tile> kept;
    private final List<Box> boxes;
    private final IdentityHashMap<Node, BoxSums> sums = new IdentityHashMap<>();
    private final Graph last;

    private BoxStages(Packed root, IdentityHashMap<Node, Tile> kept, List<Box> boxes) {
        this.kept = kept;
        this.boxes = boxes;
        this.last = stage(root);
    }

    static Optional<Shortcut> of(Packed root, IdentityHashMap<Node, Tile> kept) {
        List<Box> boxes = new ArrayList<>();
        long room = Runtime.getRuntime().maxMemory() / HEAP_SHARE;
        for (Node node : new Graph(root, kept::containsKey).nodes()) {
            if (node instanceof Box box && isSquare(box) && BoxSums.bytes(box) <= room) {
                room -= BoxSums.bytes(box);
                boxes.add(box);
            }
        }
        return boxes.isEmpty() ? Optional.empty() : Optional.of(new BoxStages(root, kept, boxes));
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
