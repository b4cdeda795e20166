package dev.whirl.cpu;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Rect;
import dev.whirl.graph.Coding;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Move;
import dev.whirl.graph.Node;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Rank;
import dev.whirl.graph.Step;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Whole graphs that run from one 8-bit picture's bytes to another's: moves, ranks, tables, matrices and counts. */
interface ByteShortcut extends Shortcut {
    /** Fewer bytes than this are not worth handing to another thread. */
    int BAND_BYTES = 256 << 10;

    /** The shortcut for a root, if it has one; {@code kept} holds its tables. */
    static Optional<Shortcut> of(Packed root, IdentityHashMap<Node, Tile> kept) {
        Optional<ByteCounts> counts = ByteCounts.stored(root, kept);
        if (counts.isPresent()) {
            return Optional.of(counts.get());
        }
        if (!(root instanceof Pack(Planes last, Format format, Coding coding))
                || coding == Coding.RAW
                || format.depth() != Depth.U8) {
            return Optional.empty();
        }
        if (last instanceof Rank rank) {
            return ByteRanks.of(rank, format.layout(), coding);
        }
        if (coding == Coding.PREMULTIPLIED) {
            return SampleMap.of(last, kept).flatMap(map -> ByteMatrix.unpremultiplied(map, format.layout()));
        }
        if (last instanceof Move move) {
            return ByteMoves.of(move, format.layout());
        }
        if (last instanceof Point(Planes source, var second, List<Step> steps) && second != null) {
            return ByteAlpha.of(source, second, steps, format.layout(), kept);
        }
        Optional<SampleMap> map = SampleMap.of(last, kept);
        if (map.isEmpty()) {
            return Optional.empty();
        }
        Optional<ByteTables> tables = ByteTables.of(map.get(), format.layout());
        Optional<Shortcut> matrix = Loops.BEST.hasVectors()
                        && tables.filter(ByteTables::isVectorised).isEmpty()
                ? ByteMatrix.of(map.get(), format.layout())
                : Optional.empty();
        return matrix.or(() -> tables);
    }

    /** Bands of whole rows, since nothing is kept in cache from one row to the next. */
    @Override
    default Tiling tiling(Graph graph, int threads) {
        return bands((Packed) graph.nodes().getLast(), 2);
    }

    /** Bands of an even number of whole rows, and at least {@code leastRows}. */
    static Tiling bands(Packed root, int leastRows) {
        Rect bounds = root.bounds();
        int rows = (int) Math.max(leastRows, BAND_BYTES / root.format().bytes(bounds.width(), 1));
        return new Tiling(bounds, bounds.width(), Math.min(rows + rows % 2, bounds.height()), 1);
    }

    /** Of four bytes from the start of a pixel, the first lowest, the bits that are alpha. */
    static int alphaBits(Layout layout) {
        int bits = layout.hasAlpha() ? 255 << Words.shiftOf(layout, layout.colorChannels()) : 0;
        return layout.samplesPerPixel(0) == 2 ? bits | (bits << 16) : bits;
    }

    /** As {@link #alphaBits}, those that are padding. */
    static int paddingBits(Layout layout) {
        return layout.samplesPerPixel(0) > layout.channels() ? 255 << 24 : 0;
    }
}
