package dev.whirl.cpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.whirl.Depth;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.Rect;
import dev.whirl.graph.Coding;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Input;
import dev.whirl.graph.Move;
import dev.whirl.graph.Node;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Rank;
import dev.whirl.graph.Step;
import dev.whirl.graph.Unpack;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Whole graphs that can run on an 8-bit picture's own bytes, four times as many to a vector as floats and with no
 * unpacking: moves, ranks, and steps that treat every sample alike. They give the same pixels as the general path.
 */
final class ByteShortcut {
    private static final int LEVELS = 256;
    private static final int MOST_SAMPLES = 255;

    private final Picture source;
    private final Layout layout;
    private final int stride;

    private ByteShortcut(Picture source) {
        this.source = source;
        this.layout = source.layout();
        this.stride = layout.samplesPerPixel(0);
    }

    /** The shortcut for a root, if it has one. */
    static Optional<Shortcut> of(Packed root, IdentityHashMap<Node, Tile> kept) {
        if (!(root instanceof Pack(Planes last, var format, Coding coding))
                || coding != Coding.STRAIGHT
                || format.depth() != Depth.U8
                || format.layout().isYuv()) {
            return Optional.empty();
        }
        Planes first = last instanceof Rank rank && rank.source() instanceof Rank before && before.kind() == rank.kind()
                ? before
                : last;
        if (!(first.inputs().size() == 1
                        && first.inputs().getFirst() instanceof Unpack(Input(Picture picture), Coding read))
                || read != Coding.STRAIGHT
                || !picture.format().equals(format)) {
            return Optional.empty();
        }
        ByteShortcut shortcut = new ByteShortcut(picture);
        if (last instanceof Move move && Words.suits(format)) {
            return Optional.of((part, target, scratch) -> ByteMoves.write(move, picture, part, target, scratch));
        }
        if (last instanceof Rank rank && first instanceof Rank inner && Loops.BEST instanceof VectorLoops) {
            return shortcut.ranks(rank, rank.source() instanceof Rank ? Optional.of(inner) : Optional.empty());
        }
        return last instanceof Point point ? shortcut.table(point) : Optional.empty();
    }

    private Optional<Shortcut> ranks(Rank rank, Optional<Rank> inner) {
        int reachX = rank.reachX() + inner.map(Rank::reachX).orElse(0);
        int reachY = rank.reachY() + inner.map(Rank::reachY).orElse(0);
        int side = 2 * reachX + 1;
        if (rank.kind() != Rank.Kind.MEDIAN) {
            return Optional.of((part, target, scratch) ->
                    extreme(reachX, reachY, rank.kind() == Rank.Kind.MAX, part, target, scratch));
        }
        return inner.isEmpty() && reachX == reachY && side * side <= MOST_SAMPLES
                ? Optional.of((part, target, scratch) -> median(reachX, part, target, scratch))
                : Optional.empty();
    }

    /** The rows of any rectangle that meets the picture, with its edges repeated. */
    private byte[][] window(Rect wanted, Scratch scratch) {
        Rect inside = wanted.intersection(source.bounds());
        int before = (inside.x() - wanted.x()) * stride;
        int end = before + inside.width() * stride;
        Plane plane = source.plane(0);
        byte[][] rows = new byte[wanted.height()][];
        for (int j = 0; j < rows.length; j++) {
            byte[] row = scratch.bytes(wanted.width() * stride + Scratch.SLACK);
            long from = plane.row(Math.clamp(wanted.y() + j, 0, source.height() - 1)) + (long) inside.x() * stride;
            MemorySegment.copy(plane.bytes(), JAVA_BYTE, from, row, before, end - before);
            for (int i = before - 1; i >= 0; i--) {
                row[i] = row[i + stride];
            }
            for (int i = end; i < wanted.width() * stride; i++) {
                row[i] = row[i - stride];
            }
            rows[j] = row;
        }
        return rows;
    }

    private void extreme(int reachX, int reachY, boolean greatest, Rect part, Picture target, Scratch scratch) {
        byte[][] rows = window(part.grown(reachX, reachY), scratch);
        int n = (part.width() + 2 * reachX) * stride;
        Ranks.byDoubling(2 * reachY + 1, (step, covered) -> {
            for (int j = 0; j + covered <= rows.length; j++) {
                VectorBytes.extreme(rows[j], rows[j + step], 0, greatest, n);
            }
        });
        Output output = new Output(target, scratch);
        for (int j = 0; j < part.height(); j++) {
            byte[] row = rows[j];
            Ranks.byDoubling(
                    2 * reachX + 1,
                    (step, _) -> VectorBytes.extreme(row, row, step * stride, greatest, n - step * stride));
            output.write(row, row, j);
        }
    }

    private void median(int reach, Rect part, Picture target, Scratch scratch) {
        byte[][] rows = window(part.grown(reach, reach), scratch);
        int n = part.width() * stride;
        int length = n + 2 * reach * stride + Scratch.SLACK;
        byte[][] spare = {scratch.bytes(length), scratch.bytes(length), scratch.bytes(length)};
        byte[] out = scratch.bytes(length);
        Output output = new Output(target, scratch);
        for (int j = 0; j < part.height(); j++) {
            scratch.checkInterrupt();
            if (reach == 1) {
                VectorBytes.medianOfNine(rows, j, stride, spare, out, n);
            } else {
                VectorBytes.median(rows, j, 2 * reach + 1, stride, out, n);
            }
            output.write(out, out, j);
        }
    }

    /** Runs the steps on every level once; they qualify if all colours get one table and alpha stays. */
    private Optional<Shortcut> table(Point point) {
        if (source.bounds().area() < 4 * LEVELS || !point.steps().stream().allMatch(ByteShortcut::keepsChannelsApart)) {
            return Optional.empty();
        }
        Picture ramp = Picture.allocate(LEVELS, 1, source.format());
        byte[] levels = new byte[LEVELS * stride];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (byte) (i / stride);
        }
        ramp.plane(0).bytes().copyFrom(MemorySegment.ofArray(levels));
        Planes mapped = new Point(new Unpack(new Input(ramp), Coding.STRAIGHT), null, point.steps());
        byte[] samples = new CpuEngine(1)
                .run(new Pack(mapped, source.format(), Coding.STRAIGHT))
                .picture()
                .plane(0)
                .bytes()
                .toArray(JAVA_BYTE);
        byte[] table = new byte[LEVELS];
        for (int c = 0; c < layout.channels(); c++) {
            int offset = layout.offsetOf(c);
            for (int level = 0; level < LEVELS; level++) {
                byte sample = samples[level * stride + offset];
                table[level] = c == 0 ? sample : table[level];
                if (sample != (c < layout.colorChannels() ? table[level] : (byte) level)) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of((part, target, scratch) -> lookUp(table, part, target, scratch));
    }

    private static boolean keepsChannelsApart(Step step) {
        return switch (step) {
            case Step.Clamp _, Step.Power _, Step.Threshold _ -> true;
            case Step.Linear(ColorMatrix m) ->
                m.inputs() == m.outputs()
                        && IntStream.range(0, m.inputs() * m.inputs())
                                .allMatch(k ->
                                        k % (m.inputs() + 1) == 0 || m.weight(k / m.inputs(), k % m.inputs()) == 0);
            default -> false;
        };
    }

    private void lookUp(byte[] table, Rect part, Picture target, Scratch scratch) {
        int n = part.width() * stride;
        Plane plane = source.view(part).plane(0);
        byte[] in = scratch.bytes(n);
        byte[] out = scratch.bytes(n);
        Output output = new Output(target, scratch);
        for (int j = 0; j < part.height(); j++) {
            MemorySegment.copy(plane.bytes(), JAVA_BYTE, plane.row(j), in, 0, n);
            Loops.BEST.lookUp(table, in, out, n);
            output.write(out, in, j);
        }
    }

    /** Writes rows, with white for any padding. */
    private final class Output {
        private final Plane plane;
        private final int length;
        private final byte[] white;

        Output(Picture target, Scratch scratch) {
            plane = target.plane(0);
            length = target.width() * stride;
            white = scratch.bytes(length);
            if (stride > layout.colorChannels()) {
                Arrays.fill(white, (byte) -1);
            }
        }

        /** Any alpha comes from {@code alphas}. */
        void write(byte[] row, byte[] alphas, int y) {
            if (stride > layout.colorChannels()) {
                int offset = layout.hasAlpha() ? layout.offsetOf(layout.colorChannels()) : stride - 1;
                Loops.BEST.restore(row, layout.hasAlpha() ? alphas : white, offset, stride, length);
            }
            MemorySegment.copy(row, 0, plane.bytes(), JAVA_BYTE, plane.row(y), length);
        }
    }
}
