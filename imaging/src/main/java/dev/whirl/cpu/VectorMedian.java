package dev.whirl.cpu;

import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Lanes.LANES;
import static dev.whirl.cpu.Lanes.load;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/** Medians of many windows at once, one in each lane. */
final class VectorMedian {
    private VectorMedian() {}

    /** The median of nine is the middle one of its rows' greatest low, middle middle and least high. */
    static void ofNine(int[] top, int[] middle, int[] bottom, int[] out, int n) {
        for (int i = 0; i < n; i += LANES) {
            IntVector a = load(top, i);
            IntVector b = load(top, i + 1);
            IntVector c = load(top, i + 2);
            IntVector d = load(middle, i);
            IntVector e = load(middle, i + 1);
            IntVector f = load(middle, i + 2);
            IntVector g = load(bottom, i);
            IntVector h = load(bottom, i + 1);
            IntVector k = load(bottom, i + 2);
            IntVector low = a.min(b).min(c).max(d.min(e).min(f)).max(g.min(h).min(k));
            IntVector high = a.max(b).max(c).min(d.max(e).max(f)).min(g.max(h).max(k));
            middle(low, middle(middle(a, b, c), middle(d, e, f), middle(g, h, k)), high)
                    .intoArray(out, i);
        }
    }

    private static IntVector middle(IntVector a, IntVector b, IntVector c) {
        return a.min(b).max(a.max(b).min(c));
    }

    /** Halves the range that holds the median, snapping its ends to samples, until it is one value. */
    static void ofAny(int[][] rows, int top, int across, int down, int[] out, int n) {
        int half = across * down / 2;
        for (int i = 0; i < n; i += LANES) {
            IntVector low = load(rows[top], i);
            IntVector high = low;
            for (int j = top; j < top + down; j++) {
                for (int k = i; k < i + across; k++) {
                    IntVector sample = load(rows[j], k);
                    low = low.min(sample);
                    high = high.max(sample);
                }
            }
            while (low.lt(high).anyTrue()) {
                IntVector pivot = low.and(high)
                        .add(low.lanewise(VectorOperators.XOR, high).lanewise(VectorOperators.ASHR, 1));
                IntVector atMost = IntVector.zero(INTS);
                IntVector below = low;
                IntVector above = high;
                for (int j = top; j < top + down; j++) {
                    for (int k = i; k < i + across; k++) {
                        IntVector sample = load(rows[j], k);
                        VectorMask<Integer> lower = sample.compare(VectorOperators.LE, pivot);
                        atMost = atMost.add(1, lower);
                        below = below.max(low.blend(sample, lower));
                        above = above.min(sample.blend(high, lower));
                    }
                }
                VectorMask<Integer> inLowerHalf = atMost.compare(VectorOperators.GT, half);
                high = high.blend(below, inLowerHalf);
                low = above.blend(low, inLowerHalf);
            }
            low.intoArray(out, i);
        }
    }
}
