package dev.whirl.engine;

import dev.whirl.graph.Graph;
import dev.whirl.graph.Input;
import dev.whirl.graph.Node;
import dev.whirl.graph.Packed;

/**
 * What a job should cost, before it has been measured. The device's figures are those of a fast card, so that a job which
 * the CPU does sooner need never be tried on one.
 *
 * @param work {@link Cost#nanos}
 * @param copiedBytes what goes to the device and comes back
 */
record Estimate(double work, long copiedBytes) {
    /** No round trip to a device is shorter than this. */
    static final double ROUND_TRIP_NANOS = 200_000;

    private static final double NANOS_PER_BYTE = 0.08;

    /** How many cores a device's kernels are worth. */
    private static final double DEVICE_CORES = 200;

    /** A job whose pictures have yet to go to the device. */
    static Estimate of(Packed root, Graph graph, double work) {
        long bytes = bytes(root);
        for (Node node : graph.nodes()) {
            bytes += node instanceof Input input ? bytes(input) : 0;
        }
        return new Estimate(work, bytes);
    }

    /** One job of a series, whose pictures are on the device already. */
    static Estimate inSeries(Packed root) {
        return new Estimate(Cost.nanos(new Graph(root)), bytes(root));
    }

    private static long bytes(Packed node) {
        return node.format().bytes(node.width(), node.height());
    }

    double deviceNanos() {
        return ROUND_TRIP_NANOS + NANOS_PER_BYTE * copiedBytes + work / DEVICE_CORES;
    }

    /** How much sooner a device should finish than so many cores. */
    double saving(int threads) {
        return work / threads - deviceNanos();
    }
}
