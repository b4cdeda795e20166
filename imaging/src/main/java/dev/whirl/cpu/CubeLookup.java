package dev.whirl.cpu;

import static dev.whirl.cpu.Cells.CELL;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Trilinear reads of a colour cube, for the rows of one tile. */
final class CubeLookup {
    /** A cube is too large to lay out as cells again for each tile. */
    private static final Map<Tile, float[]> CUBES = Collections.synchronizedMap(new WeakHashMap<>());

    private final float[] cells;
    private final int side;
    private final int n;
    private final int[] places;
    private final Cells colors;

    CubeLookup(Tile cube, int n, Scratch scratch) {
        this.cells = CUBES.computeIfAbsent(cube, _ -> Cells.of(cube, scratch).clone());
        this.side = cube.rect().width();
        this.n = n;
        this.places = scratch.ints(n);
        this.colors = new Cells(n, scratch);
    }

    /** Maps the first three rows. */
    void apply(float[][] in, float[][] out) {
        Arrays.fill(places, 0, n, 0);
        for (int c = 0, stride = CELL; c < 3; c++, stride *= side) {
            Gathers.BEST.locate(in[c], 1, 0, side, stride, places, out[c], n);
        }
        Gathers.BEST.trilinear(cells, places, CELL * side, CELL * side * side, out, colors.row(), n);
        colors.unzip(Arrays.copyOf(out, 3));
    }
}
