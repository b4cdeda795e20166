package dev.whirl.cpu;

import static dev.whirl.cpu.Lanes.FLOATS;
import static dev.whirl.cpu.Lanes.LANES;

import dev.whirl.Rect;
import dev.whirl.graph.Taps;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import jdk.incubator.vector.FloatVector;

/**
 * Resamples along rows of floats where neighbouring outputs read neighbouring samples: one shuffle of two vectors then
 * brings a tap to each of a run of outputs.
 */
final class RowResampler {
    private static final int ROWS = 4;

    /** With shorter runs, {@link Zip zipping} rows is faster. */
    private static final int SHORTEST_RUN = Math.ceilDiv(LANES, 3);

    private static final Map<Taps, Optional<RowResampler>> MADE = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Primer PRIMER = new Primer(128);

    private final int count;
    private final int run;
    private final int pitch;

    /** Each output's first source position, as a float so that it can be a shuffle. */
    private final float[] first;

    /** Tap after tap, {@link #pitch} apart, that tap's weight in each output. */
    private final float[] weights;

    private RowResampler(Taps taps, int run) {
        this.count = taps.count();
        this.run = run;
        this.pitch = taps.outputs() + LANES;
        this.first = new float[pitch];
        this.weights = new float[Math.multiplyExact(count, pitch)];
        for (int i = 0; i < taps.outputs(); i++) {
            first[i] = (float) taps.first(i);
            for (int k = 0; k < count; k++) {
                weights[k * pitch + i] = taps.weight(i, k);
            }
        }
    }

    /** The resampler for taps that suit one. It needs the Vector API. */
    static Optional<RowResampler> of(Taps taps) {
        return MADE.computeIfAbsent(taps, RowResampler::make);
    }

    private static Optional<RowResampler> make(Taps taps) {
        int run = taps.step() == 1 && taps.outputs() >= SHORTEST_RUN ? LANES : 0;
        for (int i = 1; i < taps.outputs() && run > 0; i++) {
            run = taps.first(i) < taps.first(i - 1) ? 0 : run;
            while (run > 0 && taps.first(i) - taps.first(Math.max(0, i - run + 1)) >= 2 * LANES) {
                run--;
            }
        }
        return run >= SHORTEST_RUN ? Optional.of(new RowResampler(taps, run)) : Optional.empty();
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
            float start = first[from + i];
            FloatVector picks = FloatVector.fromArray(FLOATS, first, from + i).sub(start);
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            FloatVector c = a;
            FloatVector d = a;
            int at = (int) start - origin;
            for (int w = from + i; w < weights.length; w += pitch, at++) {
                FloatVector weight = FloatVector.fromArray(FLOATS, weights, w);
                a = picks.selectFrom(FloatVector.fromArray(FLOATS, p, at), FloatVector.fromArray(FLOATS, p, at + LANES))
                        .fma(weight, a);
                b = picks.selectFrom(FloatVector.fromArray(FLOATS, q, at), FloatVector.fromArray(FLOATS, q, at + LANES))
                        .fma(weight, b);
                c = picks.selectFrom(FloatVector.fromArray(FLOATS, r, at), FloatVector.fromArray(FLOATS, r, at + LANES))
                        .fma(weight, c);
                d = picks.selectFrom(FloatVector.fromArray(FLOATS, s, at), FloatVector.fromArray(FLOATS, s, at + LANES))
                        .fma(weight, d);
            }
            a.intoArray(out[0], i);
            b.intoArray(out[1], i);
            c.intoArray(out[2], i);
            d.intoArray(out[3], i);
        }
    }
}
