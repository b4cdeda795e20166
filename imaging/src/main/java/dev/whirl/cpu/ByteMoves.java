package dev.whirl.cpu;

import static dev.whirl.cpu.Loops.WORD;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Move;
import dev.whirl.graph.Packed;
import java.util.Optional;

/** A {@link Move} of an 8-bit picture, plane by plane on its bytes. */
final class ByteMoves implements ByteShortcut {
    /** A turned band of this many rows reads whole cache lines of the source's. */
    private static final int TURNED_ROWS = 64;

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
        return ByteShortcut.bands((Packed) graph.nodes().getLast(), node.transposed() ? TURNED_ROWS : 2);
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
            Run block = node.transposed() ? block(in) : fill;
            fill(0, top);
            for (int j = 0; j < rows; j++) {
                Run row = out.begin(top + j);
                Run pixels = row.plus(before);
                if (node.transposed()) {
                    column(block.plus((node.stepX() > 0 ? j : rows - 1 - j) * size), in.length(), size, pixels, n);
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

        /** The source's rows with nothing between them, in the order of the target's columns. */
        private Run block(ByteRows in) {
            Run block = Run.spare(in.height() * in.length(), scratch);
            for (int j = 0; j < in.height(); j++) {
                in.copy(node.stepY() > 0 ? j : in.height() - 1 - j, block.plus(j * in.length()));
            }
            return block;
        }
    }

    private static void column(Run first, int pitch, int size, Run out, int n) {
        byte[] from = first.bytes();
        byte[] to = out.bytes();
        for (int i = first.at(), j = out.at(), end = j + n * size; j < end; i += pitch, j += size) {
            WORD.set(to, j, (int) WORD.get(from, i));
        }
    }

    private static void setBits(Run row, int bits, int n) {
        byte[] bytes = row.bytes();
        for (int i = row.at(), end = i + 4 * n; i < end; i += 4) {
            WORD.set(bytes, i, (int) WORD.get(bytes, i) | bits);
        }
    }
}
