package dev.whirl.cpu;

import static dev.whirl.cpu.Exact.FLOAT;
import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.INTS;
import static dev.whirl.cpu.Lanes.LANES;

import dev.whirl.Rect;
import dev.whirl.graph.Taps;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * Resamples along rows of floats where neighbouring outputs read neighbouring samples: one shuffle of two vectors then
 * brings a tap to each of a run of outputs, and the same two vectors serve for several taps.
 */
final class VectorResampler {
    private static final int ROWS = 4;

    /** With shorter runs, {@link Zip zipping} rows is faster. */
    private static final int SHORTEST_RUN = Math.ceilDiv(LANES, 3);

    /** Loading a run's vectors, or storing its sums, over one tap. */
    private static final int LOAD_COST = 2;

    private static final Map<Taps, Optional<VectorResampler>> MADE = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Primer PRIMER = new Primer(128);

    private final int count;
    private final int run;

    /** How many taps of a run lie within two vectors. */
    private final int together;

    private final int pitch;

    /** Each output's first source position. */
    private final int[] first;

    /** Tap after tap, {@link #pitch} apart, that tap's weight in each output. */
    private final float[] weights;

    private VectorResampler(Taps taps, int run) {
        this.count = taps.count();
        this.run = run;
        this.together = together(taps, run);
        this.pitch = taps.outputs() + LANES;
        this.first = new int[pitch];
        this.weights = new float[Math.multiplyExact(count, pitch)];
        for (int i = 0; i < taps.outputs(); i++) {
            first[i] = taps.first(i);
            for (int k = 0; k < count; k++) {
                weights[k * pitch + i] = taps.weight(i, k);
            }
        }
    }

    /** The resampler for taps that suit one. It needs the Vector API. */
    static Optional<VectorResampler> of(Taps taps) {
        return MADE.computeIfAbsent(taps, VectorResampler::make);
    }

    private static Optional<VectorResampler> make(Taps taps) {
        boolean ordered = taps.step() == 1 && taps.outputs() >= SHORTEST_RUN;
        for (int i = 1; i < taps.outputs(); i++) {
            ordered &= taps.first(i) >= taps.first(i - 1);
        }
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int run = SHORTEST_RUN; ordered && run <= LANES; run++) {
            int together = together(taps, run);
            if (together > 0) {
                double cost = (double) (LOAD_COST * (1 + Math.ceilDiv(taps.count(), together)) + taps.count()) / run;
                best = cost < least ? run : best;
                least = Math.min(least, cost);
            }
        }
        return best > 0 ? Optional.of(new VectorResampler(taps, best)) : Optional.empty();
    }

    private static int together(Taps taps, int run) {
        int span = 0;
        for (int i = 0; i < taps.outputs(); i++) {
            span = Math.max(span, taps.first(i) - taps.first(Math.max(0, i - run + 1)));
        }
        return 2 * LANES - span;
    }

    /** Fills a tile from any tile that covers what it needs. */
    void apply(Tile source, Tile result, Scratch scratch) {
        Rect part = result.rect();
        int origin = source.rect().x();
        int rows = part.height() * result.channels();
        float[] unused = scratch.floats(part.width());
        float[][] in = new float[ROWS][];
        float[][] out = new float[ROWS][];
        for (int top = 0; top < rows; top += ROWS) {
            for (int j = 0; j < ROWS; j++) {
                int row = Math.min(top + j, rows - 1);
                int channel = row / part.height();
                int y = part.y() + row % part.height();
                in[j] = source.row(channel, y);
                out[j] = top + j < rows ? result.row(channel, y) : unused;
            }
            PRIMER.run(part.width(), n -> apply(in, origin, part.x(), out, n));
        }
    }

    private void apply(float[][] in, int origin, int from, float[][] out, int n) {
        float[] p = in[0];
        float[] q = in[1];
        float[] r = in[2];
        float[] s = in[3];
        for (int i = 0; i < n; i += run) {
            int start = first[from + i];
            IntVector firsts = IntVector.fromArray(INTS, first, from + i).sub(start);
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            FloatVector c = a;
            FloatVector d = a;
            for (int tap = 0; tap < count; tap += together) {
                int at = start - origin + tap;
                IntVector pLow = FloatVector.fromArray(FLOATS, p, at).reinterpretAsInts();
                IntVector pHigh = FloatVector.fromArray(FLOATS, p, at + LANES).reinterpretAsInts();
                IntVector qLow = FloatVector.fromArray(FLOATS, q, at).reinterpretAsInts();
                IntVector qHigh = FloatVector.fromArray(FLOATS, q, at + LANES).reinterpretAsInts();
                IntVector rLow = FloatVector.fromArray(FLOATS, r, at).reinterpretAsInts();
                IntVector rHigh = FloatVector.fromArray(FLOATS, r, at + LANES).reinterpretAsInts();
                IntVector sLow = FloatVector.fromArray(FLOATS, s, at).reinterpretAsInts();
                IntVector sHigh = FloatVector.fromArray(FLOATS, s, at + LANES).reinterpretAsInts();
                int end = Math.min(count, tap + together) * pitch;
                for (int w = tap * pitch, k = 0; w < end; w += pitch, k++) {
                    FloatVector weight = FloatVector.fromArray(FLOATS, weights, from + i + w);
                    IntVector picks = firsts.add(k);
                    a = picks.selectFrom(pLow, pHigh).reinterpretAsFloats().fma(weight, a);
                    b = picks.selectFrom(qLow, qHigh).reinterpretAsFloats().fma(weight, b);
                    c = picks.selectFrom(rLow, rHigh).reinterpretAsFloats().fma(weight, c);
                    d = picks.selectFrom(sLow, sHigh).reinterpretAsFloats().fma(weight, d);
                }
            }
            FLOAT.cast(a).intoArray(out[0], i);
            FLOAT.cast(b).intoArray(out[1], i);
            FLOAT.cast(c).intoArray(out[2], i);
            FLOAT.cast(d).intoArray(out[3], i);
        }
    }
}
