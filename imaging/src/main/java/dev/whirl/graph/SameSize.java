package dev.whirl.graph;

import dev.whirl.Rect;
import java.util.List;

/** Planes with the size and channels of their source, each pixel made from a window around it. */
public sealed interface SameSize extends Planes permits Convolve, Box, BilateralPass, Rank, Keep, Summarize {
    Planes source();

    /** How far the window reaches left and right. */
    int reachX();

    /** How far the window reaches up and down. */
    int reachY();

    @Override
    default int width() {
        return source().width();
    }

    @Override
    default int height() {
        return source().height();
    }

    @Override
    default int channels() {
        return source().channels();
    }

    @Override
    default List<Node> inputs() {
        return List.of(source());
    }

    @Override
    default Rect needs(int input, Rect part) {
        return part.grown(reachX(), reachY()).intersection(bounds());
    }
}
