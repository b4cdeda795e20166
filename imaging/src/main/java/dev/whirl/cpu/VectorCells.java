package dev.whirl.cpu;

import static dev.whirl.cpu.Cells.CELL;
import static dev.whirl.cpu.Lanes.LANES;
import static jdk.incubator.vector.FloatVector.SPECIES_128;
import static jdk.incubator.vector.FloatVector.SPECIES_256;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.FMA;
import static jdk.incubator.vector.VectorOperators.SUB;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShuffle;

/**
 * The loops of {@link Gathers} whose vectors hold one or two {@link Cells cells}.
 *
 * <p>They call {@code lanewise}, never {@code add}, {@code sub} or {@code fma}. Those share one type profile among all
 * their callers, and once it has seen a second size of vector, C2 may box the vectors of any loop that it compiles later.
 */
final class VectorCells {
    /** As in {@link Exact}, but here so that other work does not load these sizes. */
    private static final Class<? extends FloatVector> FLOAT_128 =
            FloatVector.zero(SPECIES_128).getClass();

    private static final Class<? extends FloatVector> FLOAT_256 =
            FloatVector.zero(SPECIES_256).getClass();

    private static final Primer CUBE = new Primer(512);
    private static final VectorShuffle<Float> OTHER_CELL = VectorShuffle.fromOp(SPECIES_256, i -> i ^ CELL);

    private VectorCells() {}

    static void bilinear(float[] cells, int[] places, int down, float[] across, float[] along, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            int at = places[i];
            FloatVector u = broadcast(SPECIES_128, across[i]);
            FloatVector a = fromArray(SPECIES_128, cells, at);
            FloatVector b = fromArray(SPECIES_128, cells, at + down);
            a = fromArray(SPECIES_128, cells, at + CELL).lanewise(SUB, a).lanewise(FMA, u, a);
            b = fromArray(SPECIES_128, cells, at + down + CELL).lanewise(SUB, b).lanewise(FMA, u, b);
            a = b.lanewise(SUB, a).lanewise(FMA, broadcast(SPECIES_128, along[i]), a);
            FLOAT_128.cast(a).intoArray(out, CELL * i);
        }
    }

    static void trilinear(float[] cells, int[] places, int down, int deep, float[][] parts, float[] out, int n) {
        if (LANES >= 2 * CELL) {
            CUBE.run(n, k -> byPairs(cells, places, down, deep, parts, out, k));
        } else {
            byCells(cells, places, down, deep, parts, out, n);
        }
    }

    /** Reads each cell together with the next. */
    private static void byPairs(float[] cells, int[] places, int down, int deep, float[][] parts, float[] out, int n) {
        if (n == 0) {
            return;
        }
        float[] across = parts[0];
        float[] along = parts[1];
        float[] inward = parts[2];
        for (int i = 0; i < n; i++) {
            int at = places[i];
            FloatVector w = broadcast(SPECIES_256, inward[i]);
            FloatVector a = fromArray(SPECIES_256, cells, at);
            FloatVector b = fromArray(SPECIES_256, cells, at + down);
            a = fromArray(SPECIES_256, cells, at + deep).lanewise(SUB, a).lanewise(FMA, w, a);
            b = fromArray(SPECIES_256, cells, at + deep + down).lanewise(SUB, b).lanewise(FMA, w, b);
            FloatVector pair = b.lanewise(SUB, a).lanewise(FMA, broadcast(SPECIES_256, along[i]), a);
            // The second cell of the result is of no use, and the next pixel writes over it.
            pair = pair.rearrange(OTHER_CELL)
                    .lanewise(SUB, pair)
                    .lanewise(FMA, broadcast(SPECIES_256, across[i]), pair);
            FLOAT_256.cast(pair).intoArray(out, CELL * i);
        }
    }

    private static void byCells(float[] cells, int[] places, int down, int deep, float[][] parts, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            int at = places[i];
            FloatVector w = broadcast(SPECIES_128, parts[2][i]);
            FloatVector a = fromArray(SPECIES_128, cells, at);
            FloatVector b = fromArray(SPECIES_128, cells, at + CELL);
            FloatVector c = fromArray(SPECIES_128, cells, at + down);
            FloatVector d = fromArray(SPECIES_128, cells, at + down + CELL);
            at += deep;
            a = fromArray(SPECIES_128, cells, at).lanewise(SUB, a).lanewise(FMA, w, a);
            b = fromArray(SPECIES_128, cells, at + CELL).lanewise(SUB, b).lanewise(FMA, w, b);
            c = fromArray(SPECIES_128, cells, at + down).lanewise(SUB, c).lanewise(FMA, w, c);
            d = fromArray(SPECIES_128, cells, at + down + CELL).lanewise(SUB, d).lanewise(FMA, w, d);
            FloatVector u = broadcast(SPECIES_128, parts[0][i]);
            a = b.lanewise(SUB, a).lanewise(FMA, u, a);
            c = d.lanewise(SUB, c).lanewise(FMA, u, c);
            a = c.lanewise(SUB, a).lanewise(FMA, broadcast(SPECIES_128, parts[1][i]), a);
            FLOAT_128.cast(a).intoArray(out, CELL * i);
        }
    }

    static void scatter(float[] values, int[] places, float[] sums, int n) {
        for (int i = 0; i < n; i++) {
            int at = places[i];
            FloatVector sum = fromArray(SPECIES_128, sums, at).lanewise(ADD, fromArray(SPECIES_128, values, CELL * i));
            FLOAT_128.cast(sum).intoArray(sums, at);
        }
    }
}
