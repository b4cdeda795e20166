package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.ColorMatrix;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One matrix from any 8-bit layout to any other, with no float ever stored. It needs the Vector API. */
final class ByteMatrix implements ByteShortcut {
    /** Writes some planes of a target from a source of the same size. */
    interface Pass {
        void write(Picture source, Picture target, Scratch scratch);
    }

    private final SampleMap map;
    private final List<Pass> passes;

    private ByteMatrix(SampleMap map, List<Pass> passes) {
        this.map = map;
        this.passes = passes;
    }

    /** The shortcut to a layout, if the map is a matrix and the result's alpha is the source's or opaque. */
    static Optional<Shortcut> of(SampleMap map, Layout to) {
        Optional<SampleMap.Affine> affine = map.affine();
        Layout from = map.source().layout();
        if (affine.isEmpty()) {
            return Optional.empty();
        }
        ColorMatrix matrix = affine.get().matrix();
        if (map.premultiplied()) {
            return byAlpha(map, matrix, to, false);
        }
        if (!keepsAlphaApart(matrix, from, to)) {
            return Optional.empty();
        }
        List<Pass> passes = new ArrayList<>();
        for (int plane = 0; plane < to.planes(); plane++) {
            if (plane == 1
                    && to.isSubsampled()
                    && !from.isYuv()
                    && !affine.get().clamped()) {
                passes.add(new ChromaPass(matrix, from, to));
                break;
            }
            if (!PlanePass.suits(matrix, from, to, plane)) {
                return Optional.empty();
            }
            passes.add(new PlanePass(matrix, from, to, plane));
        }
        return Optional.of(new ByteMatrix(map, passes));
    }

    /** The shortcut to a layout that divides colours by alpha / 255, if the map does nothing before that. */
    static Optional<Shortcut> unpremultiplied(SampleMap map, Layout to) {
        return map.changesNothing() && Loops.BEST.hasVectors()
                ? byAlpha(map, ColorMatrix.scale(to.channels(), 1, 0), to, true)
                : Optional.empty();
    }

    private static Optional<Shortcut> byAlpha(SampleMap map, ColorMatrix matrix, Layout to, boolean divides) {
        Layout from = map.source().layout();
        return from.hasAlpha() && !to.isYuv() && keepsAlpha(matrix, from, to)
                ? Optional.of(new ByteMatrix(map, List.of(new AlphaPass(matrix, from, to, divides))))
                : Optional.empty();
    }

    /** Whether no colour depends on alpha, and any alpha of the result is the source's or opaque. */
    static boolean keepsAlphaApart(ColorMatrix matrix, Layout from, Layout to) {
        for (int c = 0; from.hasAlpha() && c < to.colorChannels(); c++) {
            if (SampleMap.weighs(matrix, c, from.colorChannels())) {
                return false;
            }
        }
        return keepsAlpha(matrix, from, to);
    }

    private static boolean keepsAlpha(ColorMatrix matrix, Layout from, Layout to) {
        return !to.hasAlpha() || SampleMap.copied(matrix, to.colorChannels()) >= from.colorChannels();
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        Picture source = map.source(part, target);
        for (Pass pass : passes) {
            pass.write(source, target, scratch);
        }
    }
}
