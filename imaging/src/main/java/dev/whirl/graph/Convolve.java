package dev.whirl.graph;

import java.util.List;

/**
 * The same weights over a window around every pixel; edges repeat. A reach of 0 on one axis makes it a row or column pass.
 *
 * @param weights row by row from the top left tap, not mirrored
 */
public record Convolve(Planes source, int reachX, int reachY, List<Float> weights) implements SameSize {
    public Convolve {
        weights = List.copyOf(weights);
        if (weights.size() != (2 * reachX + 1) * (2 * reachY + 1)) {
            throw new IllegalArgumentException(weights.size() + " weights do not fill the window");
        }
    }
}
