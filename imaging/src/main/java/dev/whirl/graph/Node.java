package dev.whirl.graph;

import dev.whirl.Rect;
import java.util.List;

/** One value in a graph: a rectangle of pixels that an engine can compute part by part. Nodes are told apart by identity. */
public sealed interface Node permits Packed, Planes, Derived {
    int width();

    int height();

    /** The nodes that this one reads. */
    List<Node> inputs();

    /** The part of one of {@link #inputs} that a part of this node depends on: inside that input, and never empty. */
    default Rect needs(int input, Rect part) {
        return part;
    }

    default Rect bounds() {
        return new Rect(0, 0, width(), height());
    }
}
