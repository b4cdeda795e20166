package dev.whirl.graph;

import dev.whirl.Rect;

/** Planes with the size and channels of their source, each pixel made from a window around it. */
public sealed interface SameSize extends Pass permits Convolve, Box, BilateralPass, Rank, Keep, Summarize {
    /** How far the window reaches left and right. */
    int reachX();

    /** How far the window reaches up and down. */
    int reachY();

    @Override
    default Rect needs(int input, Rect part) {
        return part.grown(reachX(), reachY()).intersection(bounds());
    }
}
