package dev.whirl.cpu;

import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Node;
import dev.whirl.graph.Packed;
import java.util.IdentityHashMap;
import java.util.Optional;

/** Loops that take a whole graph of a common shape from stored samples to stored samples, with no tiles between. */
interface Shortcut {
    /** The shortcut for a root, if it has one; {@code kept} holds its tables. */
    static Optional<Shortcut> of(Packed root, IdentityHashMap<Node, Tile> kept) {
        return BoxShortcut.of(root)
                .or(() -> ByteShortcut.of(root, kept))
                .or(() -> FilterShortcut.of(root))
                .or(() -> WarpShortcut.of(root))
                .or(() -> BoxStages.of(root, kept));
    }

    /** Fills a target with a part of the result. */
    void write(Rect part, Picture target, Scratch scratch);

    /** The parts to ask for. It is called once, before any part is written, and may compute what they all share. */
    default Tiling tiling(Graph graph, int threads) {
        return Tiling.of(graph, threads);
    }
}
