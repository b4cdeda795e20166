package dev.whirl.cpu;

import static dev.whirl.cpu.Cells.CELL;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Interpolated reads of tables. */
final class Lookups {
    /** A cube is too large to lay out as cells again for each tile. */
    private static final Map<Tile, float[]> CUBES = Collections.synchronizedMap(new WeakHashMap<>());

    private Lookups() {}

    static void curve(float[] table, int length, float[] in, float[] out, int n) {
        Gathers.BEST.curve(table, length, in, out, n);
    }

    static void cube(Tile cube, float[][] in, float[][] out, int n) {
        int side = cube.rect().width();
        Scratch scratch = Scratch.borrow(Thread.currentThread());
        scratch.reset();
        float[] cells = CUBES.computeIfAbsent(cube, _ -> Cells.of(cube, scratch).clone());
        int[] places = scratch.ints(n);
        Arrays.fill(places, 0, n, 0);
        for (int c = 0, stride = CELL; c < 3; c++, stride *= side) {
            Gathers.BEST.locate(in[c], 1, 0, side, stride, places, out[c], n);
        }
        Cells colors = new Cells(n, scratch);
        Gathers.BEST.trilinear(cells, places, CELL * side, CELL * side * side, out, colors.row(), n);
        colors.unzip(Arrays.copyOf(out, 3));
        scratch.giveBack();
    }
}
