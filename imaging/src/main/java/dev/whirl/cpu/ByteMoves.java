package dev.whirl.cpu;

import static dev.whirl.cpu.Loops.WORD;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Move;
import java.util.Optional;

/** A {@link Move} of an 8-bit picture, plane by plane on its bytes. */
final class ByteMoves implements ByteShortcut {
    /** A turned tile of this many rows reads several cache lines of each of the source's. */
    private static final int TURNED_ROWS = 128;

    /** A turned tile of more columns than this would not stay in cache. */
    private static final int TURNED_COLUMNS = 1536;

    private final Move node;
    private final Picture source;
    private final Layout layout;

    private ByteMoves(Move node, Picture source) {
        this.node = node;
        this.source = source;
        this.layout = source.layout();
    }

    static Optional<Shortcut> of(Move node, Layout layout) {
        Optional<Picture> source = SampleMap.stored(node.source());
        return source.isPresent() && source.get().layout() == layout && keepsBlocks(node, layout)
                ? Optional.of(new ByteMoves(node, source.get()))
                : Optional.empty();
    }

    /** Whether each block of subsampled chroma comes from one whole block of the source, or wholly from outside it. */
    private static boolean keepsBlocks(Move node, Layout layout) {
        Rect origin = node.origin(node.bounds());
        Rect inside = origin.intersection(node.source().bounds());
        return origin.equals(origin.alignedTo(layout))
                && (inside.isEmpty() || inside.equals(inside.alignedTo(layout)))
                && !(node.transposed() && layout.shiftX(1) != layout.shiftY(1));
    }

    @Override
    public Tiling tiling(Graph graph, int threads) {
        return node.transposed()
                ? new Tiling(
                        node.bounds(),
                        Math.min(node.width(), TURNED_COLUMNS),
                        TURNED_ROWS,
                        Math.ceilDiv(BAND_BYTES / TURNED_ROWS, node.width() * layout.samplesPerPixel(0)))
                : ByteShortcut.super.tiling(graph, threads);
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        Rect origin = node.origin(part);
        Rect inside = origin.intersection(source.bounds());
        // Where the pixels that come from the source lie in the target.
        int x = node.stepX() > 0 ? inside.x() - origin.x() : origin.right() - inside.right();
        int y = node.stepY() > 0 ? inside.y() - origin.y() : origin.bottom() - inside.bottom();
        Rect shown = node.transposed()
                ? new Rect(y, x, inside.height(), inside.width())
                : new Rect(x, y, inside.width(), inside.height());
        for (int p = 0; p < layout.planes(); p++) {
            PlaneMove move = new PlaneMove(p, target, scratch);
            if (inside.isEmpty()) {
                move.fill(0, move.out.height());
            } else {
                move.write(new ByteRows(source.view(inside), p, scratch), shown);
            }
        }
    }

    /** One plane of one part. */
    private final class PlaneMove {
        private final int plane;
        private final int size;
        private final ByteRows out;
        private final Run fill;
        private final Scratch scratch;

        PlaneMove(int plane, Picture target, Scratch scratch) {
            this.plane = plane;
            this.size = layout.samplesPerPixel(plane);
            this.out = new ByteRows(target, plane, scratch);
            this.scratch = scratch;
            this.fill = Run.spare(out.length(), scratch);
            int word = ByteShortcut.paddingBits(layout);
            for (int c = 0; c < layout.channels(); c++) {
                word |= layout.planeOf(c) == plane
                        ? Loops.quantize(node.fill().get(c), 255) << Words.shiftOf(layout, c)
                        : 0;
            }
            WORD.set(fill.bytes(), fill.at(), word);
            for (int done = size; done < out.length(); done *= 2) {
                fill.copyTo(fill.plus(done), Math.min(done, out.length() - done));
            }
        }

        void fill(int top, int bottom) {
            for (int y = top; y < bottom; y++) {
                fill.copyTo(out.begin(y), out.length());
                out.finish(y);
            }
        }

        void write(ByteRows in, Rect shown) {
            int before = (shown.x() >> layout.shiftX(plane)) * size;
            int n = shown.width() >> layout.shiftX(plane);
            int after = before + n * size;
            int top = shown.y() >> layout.shiftY(plane);
            int rows = shown.height() >> layout.shiftY(plane);
            int padding = ByteShortcut.paddingBits(layout);
            int pitch = turnedPitch(n);
            Run turned = node.transposed() ? turned(in, pitch) : fill;
            fill(0, top);
            for (int j = 0; j < rows; j++) {
                Run row = out.begin(top + j);
                Run pixels = row.plus(before);
                if (node.transposed()) {
                    turned.plus((node.stepX() > 0 ? j : rows - 1 - j) * pitch).copyTo(pixels, n * size);
                } else if (node.stepX() > 0) {
                    in.copy(node.stepY() > 0 ? j : rows - 1 - j, pixels);
                } else {
                    Loops.BEST.reverse(in.read(node.stepY() > 0 ? j : rows - 1 - j), size, pixels, n);
                }
                if (padding != 0) {
                    setBits(pixels, padding, n);
                }
                fill.copyTo(row, before);
                fill.copyTo(row.plus(after), out.length() - after);
                out.finish(top + j);
            }
            fill(top + rows, out.height());
        }

        /** Room for whole squares, in an odd number of cache lines so that rows do not evict each other. */
        private int turnedPitch(int n) {
            return (Math.ceilDiv(n * size + Run.MARGIN, Shuffles.WIDEST) | 1) * Shuffles.WIDEST;
        }

        /** The source's columns as rows, each in the order of the target's. */
        private Run turned(ByteRows in, int pitch) {
            int side = Loops.side(size);
            int columns = in.length() / size;
            Run turned = Run.spare(Math.ceilDiv(columns, side) * side * pitch, scratch);
            Run strip = Run.spare(side * in.length(), scratch);
            byte[][] spare = {scratch.bytes(side * Shuffles.WIDEST), scratch.bytes(side * Shuffles.WIDEST)};
            for (int top = 0; top < in.height(); top += side) {
                for (int j = top; j < Math.min(top + side, in.height()); j++) {
                    in.copy(node.stepY() > 0 ? j : in.height() - 1 - j, strip.plus((j - top) * in.length()));
                }
                Loops.BEST.transpose(strip, in.length(), size, turned.plus(top * size), pitch, columns, spare);
            }
            return turned;
        }
    }

    private static void setBits(Run row, int bits, int n) {
        byte[] bytes = row.bytes();
        for (int i = row.at(), end = i + 4 * n; i < end; i += 4) {
            WORD.set(bytes, i, (int) WORD.get(bytes, i) | bits);
        }
    }
}
