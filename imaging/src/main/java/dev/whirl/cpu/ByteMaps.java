package dev.whirl.cpu;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Planes;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Optional;

/** For other engines: what per-pixel steps on an 8-bit picture come to, once their result is stored in 8 bits. */
public final class ByteMaps {
    private ByteMaps() {}

    /** The one matrix of the picture's samples that does the steps, if there is one. Its results need clamping. */
    public static Optional<ColorMatrix> matrix(Planes steps) {
        return SampleMap.of(steps, new IdentityHashMap<>())
                .flatMap(SampleMap::affine)
                .map(SampleMap.Affine::matrix);
    }

    /** The one table that takes every sample to its result, if there is one. */
    public static Optional<byte[]> table(Planes steps) {
        return SampleMap.of(steps, new IdentityHashMap<>())
                .filter(SampleMap::keepsChannelsApart)
                .map(SampleMap::tables)
                .filter(tables -> Arrays.stream(tables).allMatch(table -> Arrays.equals(table, tables[0])))
                .map(tables -> tables[0]);
    }
}
