package dev.whirl.engine;

import dev.whirl.graph.BilateralPass;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Input;
import dev.whirl.graph.Mandelbrot;
import dev.whirl.graph.Node;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Rank;
import dev.whirl.graph.Resample;
import dev.whirl.graph.SameSize;
import dev.whirl.graph.Slice;
import dev.whirl.graph.Warp;

/** A rough guess at how much work a graph is, before anything has been measured. */
public final class Cost {
    /** One multiply-add on one sample, loads included, on one vectorised core. */
    private static final double NANOS_PER_STEP = 0.04;

    private Cost() {}

    /** Nanoseconds on one core, within a factor of about three. */
    public static double nanos(Graph graph) {
        return graph.nodes().stream()
                .mapToDouble(node -> nanosPerPixel(node) * node.bounds().area())
                .sum();
    }

    /** A node's own share of {@link #nanos}, for one pixel. */
    public static double nanosPerPixel(Node node) {
        double steps = switch (node) {
            case Input _ -> 0;
            case BilateralPass pass -> 1.5 * taps(pass);
            case Convolve pass -> taps(pass);
            case Rank rank -> (rank.kind() == Rank.Kind.MEDIAN ? 12 : 1) * taps(rank);
            case Resample pass -> pass.taps().count();
            case Warp _, Slice _ -> 20;
            case Mandelbrot set -> set.maxIterations() / 2.0;
            default -> 3;
        };
        return NANOS_PER_STEP * steps * (node instanceof Planes planes ? planes.channels() : 3);
    }

    private static double taps(SameSize node) {
        return (2.0 * node.reachX() + 1) * (2 * node.reachY() + 1);
    }
}
