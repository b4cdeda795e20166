package dev.whirl.cpu;

import dev.whirl.Rect;
import dev.whirl.graph.Rank;

/** Minimum, median and maximum. They compare ints that sort as the floats do, since int min and max are one instruction. */
final class Ranks {
    private Ranks() {}

    static Tile compute(Rank node, Tile source, Rect part, Scratch scratch) {
        Rect padded = part.grown(node.reachX(), node.reachY());
        Tile window = source.part(padded, scratch);
        Tile result = scratch.tile(part, node.channels());
        int[][] keys = new int[padded.height()][];
        for (int j = 0; j < keys.length; j++) {
            keys[j] = scratch.ints(padded.width());
        }
        int[] spare = scratch.ints(padded.width());
        // Inverting every bit reverses the order, which turns a maximum into a minimum.
        int flip = node.kind() == Rank.Kind.MAX ? -1 : 0;
        int across = 2 * node.reachX() + 1;
        int down = 2 * node.reachY() + 1;
        for (int c = 0; c < node.channels(); c++) {
            for (int j = 0; j < keys.length; j++) {
                Loops.BEST.toKeys(window.plane(c)[j], flip, keys[j], padded.width());
            }
            if (node.kind() == Rank.Kind.MEDIAN) {
                for (int j = 0; j < part.height(); j++) {
                    scratch.checkInterrupt();
                    Loops.BEST.median(keys, j, across, down, spare, part.width());
                    Loops.BEST.fromKeys(spare, flip, result.plane(c)[j], part.width());
                }
            } else {
                minimumDown(keys, down, padded.width());
                for (int j = 0; j < part.height(); j++) {
                    minimumAcross(keys[j], across, spare, padded.width());
                    Loops.BEST.fromKeys(keys[j], flip, result.plane(c)[j], part.width());
                }
            }
        }
        return result;
    }

    /** One round of {@link #byDoubling}: samples {@code step} apart are combined, and then cover {@code covered} each. */
    private interface Round {
        void combine(int step, int covered);
    }

    /** Covers a span in as many rounds as it takes to double from 1 to it. */
    private static void byDoubling(int span, Round round) {
        for (int covered = 1; covered < span; ) {
            int step = Math.min(covered, span - covered);
            covered += step;
            round.combine(step, covered);
        }
    }

    private static void minimumDown(int[][] rows, int span, int n) {
        byDoubling(span, (step, covered) -> {
            for (int j = 0; j + covered <= rows.length; j++) {
                minimum(rows[j], rows[j + step], n);
            }
        });
    }

    private static void minimumAcross(int[] row, int span, int[] spare, int n) {
        byDoubling(span, (step, _) -> {
            System.arraycopy(row, step, spare, 0, n - step);
            minimum(row, spare, n - step);
        });
    }

    private static void minimum(int[] row, int[] other, int n) {
        for (int i = 0; i < n; i++) {
            row[i] = Math.min(row[i], other[i]);
        }
    }
}
