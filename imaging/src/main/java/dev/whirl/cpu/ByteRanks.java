package dev.whirl.cpu;

import dev.whirl.Depth;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Coding;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Input;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Rank;
import dev.whirl.graph.Unpack;
import java.util.Arrays;
import java.util.Optional;

/** A {@link Rank} of 8-bit grey or colour, or two extremes that make one, on its bytes. It needs the Vector API. */
final class ByteRanks implements ByteShortcut {
    /** The samples that a byte can count. */
    private static final int MOST_SAMPLES = 255;

    /** A pass of an extreme takes this many samples, so each covers this many times what the last did. */
    private static final int TAPS = 5;

    private final Picture source;
    private final Rank.Kind kind;
    private final int reachX;
    private final int reachY;
    private final int stride;
    private final int padding;

    private ByteRanks(Picture source, Rank.Kind kind, int reachX, int reachY) {
        this.source = source;
        this.kind = kind;
        this.reachX = reachX;
        this.reachY = reachY;
        this.stride = source.layout().samplesPerPixel(0);
        this.padding = ByteShortcut.paddingBits(source.layout());
    }

    static Optional<Shortcut> of(Rank last, Layout layout, Coding coding) {
        boolean median = last.kind() == Rank.Kind.MEDIAN;
        Rank inner = !median && last.source() instanceof Rank before && before.kind() == last.kind() ? before : null;
        int reachX = last.reachX() + (inner == null ? 0 : inner.reachX());
        int reachY = last.reachY() + (inner == null ? 0 : inner.reachY());
        int side = 2 * reachX + 1;
        if (layout.isYuv()
                || !Loops.BEST.hasVectors()
                || (median && (reachX != reachY || side > MOST_SAMPLES / side))) {
            return Optional.empty();
        }
        // Weighing by alpha changes nothing in an opaque picture.
        return (inner == null ? last : inner).source() instanceof Unpack(Input(Picture source), Coding read)
                        && read == coding
                        && source.format().depth() == Depth.U8
                        && source.layout() == layout
                        && (coding == Coding.STRAIGHT || Opacity.isFull(source))
                ? Optional.of(new ByteRanks(source, last.kind(), reachX, reachY))
                : Optional.empty();
    }

    /** Bands, unless a window's rows are copied: then tiles that fit a cache. */
    @Override
    public Tiling tiling(Graph graph, int threads) {
        return reachY <= 2 ? ByteShortcut.bands((Packed) graph.nodes().getLast(), 16) : Tiling.of(graph, threads);
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        Window window = new Window(part, scratch);
        ByteRows out = new ByteRows(target, 0, scratch);
        if (kind != Rank.Kind.MEDIAN) {
            extreme(window, out, scratch);
        } else if (reachX == 1) {
            medianOfNine(window, out, scratch);
        } else if (reachX == 2) {
            medianOf25(window, out, scratch);
        } else {
            median(window, out, scratch);
        }
    }

    private void extreme(Window window, ByteRows out, Scratch scratch) {
        boolean greatest = kind == Rank.Kind.MAX;
        Run[] rows = window.rows;
        Run[] taps = new Run[TAPS];
        int down = 2 * reachY + 1;
        int tall = 1;
        for (; tall * TAPS < down; tall *= TAPS) {
            for (int j = 0; j + tall * TAPS <= rows.length; j++) {
                for (int k = 0; k < TAPS; k++) {
                    taps[k] = rows[j + k * tall];
                }
                rows[j] = tall == 1 ? Run.spare(window.inside, scratch) : rows[j];
                VectorRanks.extreme(taps, greatest, 0, rows[j], window.inside);
            }
        }
        Run row = Run.spare(window.length, scratch);
        int across = 2 * reachX + 1;
        for (int y = 0; y < out.height(); y++) {
            for (int k = 0; k < TAPS; k++) {
                taps[k] = rows[y + Math.min(k * tall, down - tall)];
            }
            VectorRanks.extreme(taps, greatest, 0, row.plus(window.before), window.inside);
            window.repeatEdges(row);
            for (int wide = 1; ; wide *= TAPS) {
                for (int k = 0; k < TAPS; k++) {
                    taps[k] = row.plus(Math.min(k * wide, across - wide) * stride);
                }
                if (wide * TAPS >= across) {
                    break;
                }
                VectorRanks.extreme(taps, greatest, 0, row, window.length - (wide * TAPS - 1) * stride);
            }
            VectorRanks.extreme(taps, greatest, padding, out.begin(y), out.length());
            out.finish(y);
        }
    }

    private void medianOfNine(Window window, ByteRows out, Scratch scratch) {
        byte[][] sorted = new byte[3][];
        for (int k = 0; k < sorted.length; k++) {
            sorted[k] = Run.spare(window.length, scratch).bytes();
        }
        for (int y = 0; y < out.height(); y++) {
            VectorRanks.sortThree(window.rows, y, sorted, window.before, window.inside);
            for (byte[] row : sorted) {
                window.repeatEdges(new Run(row, 0));
            }
            VectorRanks.medianOfNine(sorted, stride, padding, out.begin(y), out.length());
            out.finish(y);
        }
    }

    private void medianOf25(Window window, ByteRows out, Scratch scratch) {
        MedianOf25 medians = new MedianOf25(window.length, stride, padding, scratch);
        Run[] inside = medians.columns.clone();
        Arrays.setAll(inside, k -> inside[k].plus(window.before));
        for (int y = 0; y < out.height(); y++) {
            VectorRanks.sortFive(Arrays.copyOfRange(window.rows, y, y + MedianOf25.SIDE), inside, window.inside);
            for (Run row : medians.columns) {
                window.repeatEdges(row);
            }
            medians.write(out.begin(y), out.length());
            out.finish(y);
        }
    }

    private void median(Window window, ByteRows out, Scratch scratch) {
        byte[][] rows = new byte[window.rows.length][];
        for (int j = 0; j < rows.length; j++) {
            Run row = Run.spare(window.length, scratch);
            window.rows[j].copyTo(row.plus(window.before), window.inside);
            window.repeatEdges(row);
            rows[j] = row.bytes();
        }
        for (int y = 0; y < out.height(); y++) {
            scratch.checkInterrupt();
            VectorRanks.median(rows, y, 2 * reachX + 1, stride, padding, out.begin(y), out.length());
            out.finish(y);
        }
    }

    /** What a part's windows cover. Lengths are in bytes. */
    private final class Window {
        /** The pixels that are inside the picture, with its top and bottom rows repeated. */
        final Run[] rows;

        final int before;
        final int inside;
        final int length;

        Window(Rect part, Scratch scratch) {
            Rect wanted = part.grown(reachX, reachY);
            Rect visible = wanted.intersection(source.bounds());
            before = (visible.x() - wanted.x()) * stride;
            inside = visible.width() * stride;
            length = wanted.width() * stride;
            ByteRows in = new ByteRows(source.view(visible), 0, scratch);
            rows = new Run[wanted.height()];
            for (int j = 0; j < rows.length; j++) {
                int y = wanted.y() + j - visible.y();
                rows[j] = j > 0 && (y <= 0 || y >= in.height()) ? rows[j - 1] : in.hold(Math.max(y, 0));
            }
        }

        /** Fills the ends of a whole row from its pixels that are inside the picture. */
        void repeatEdges(Run row) {
            byte[] bytes = row.bytes();
            for (int i = row.at() + before - 1; i >= row.at(); i--) {
                bytes[i] = bytes[i + stride];
            }
            for (int i = row.at() + before + inside; i < row.at() + length; i++) {
                bytes[i] = bytes[i - stride];
            }
        }
    }
}
