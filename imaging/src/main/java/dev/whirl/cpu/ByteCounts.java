package dev.whirl.cpu;

import static dev.whirl.cpu.SampleMap.LEVELS;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.Rect;
import dev.whirl.graph.Axis;
import dev.whirl.graph.Coding;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Node;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Splat;
import dev.whirl.graph.Taps;
import java.lang.foreign.MemorySegment;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link Splat} that counts the levels in bands of whole rows of an 8-bit picture, straight from bytes. */
final class ByteCounts implements Shortcut {
    /** Neighbours often share a level, so this many bytes take turns at counts of their own. Every stride divides it. */
    private static final int TURNS = 12;

    private static final Format GRAY = Format.of(Layout.GRAY);

    private final Splat node;
    private final Picture source;

    /** The level of each stored sample, for the channels that are counted as they are stored. */
    private final byte[][] tables;

    /** For each other channel, what makes a grey picture of it. */
    private final @Nullable PlanePass[] passes;

    private ByteCounts(Splat node, Picture source, byte[][] tables, @Nullable PlanePass[] passes) {
        this.node = node;
        this.source = source;
        this.tables = tables;
        this.passes = passes;
    }

    /** The shortcut for a root that stores counts as they are, if it has one; {@code kept} holds its tables. */
    static Optional<ByteCounts> stored(Packed root, IdentityHashMap<Node, Tile> kept) {
        return root instanceof Pack(Splat splat, Format format, Coding coding)
                        && coding == Coding.RAW
                        && format.depth() == Depth.F32
                        && format.layout().samplesPerPixel(0) == splat.channels()
                ? of(splat, kept)
                : Optional.empty();
    }

    /** The counts of a node that does nothing but add up their bands, if it is one. */
    static Optional<ByteCounts> summed(Node node, IdentityHashMap<Node, Tile> kept) {
        return node instanceof Resample(Keep(Splat splat), Axis axis, Taps taps) && axis == Axis.Y && adds(taps, splat)
                ? of(splat, kept)
                : Optional.empty();
    }

    private static boolean adds(Taps taps, Splat splat) {
        boolean adds = taps.outputs() == LEVELS && taps.step() == LEVELS && taps.count() * LEVELS == splat.height();
        for (int level = 0; adds && level < LEVELS; level++) {
            adds = taps.first(level) == level;
            for (int band = 0; band < taps.count(); band++) {
                adds &= taps.weight(level, band) == 1;
            }
        }
        return adds;
    }

    private static Optional<ByteCounts> of(Splat node, IdentityHashMap<Node, Tile> kept) {
        Optional<SampleMap> key = SampleMap.of(node.key(), kept);
        if (key.isEmpty()
                || node.values() != null
                || node.width() > 1
                || node.bins() != LEVELS
                || node.binWidth() != 1) {
            return Optional.empty();
        }
        SampleMap map = key.get();
        Layout layout = map.source().layout();
        boolean apart = node.channels() <= layout.channels() && map.keepsChannelsApart();
        @Nullable PlanePass[] passes = new PlanePass[node.channels()];
        for (int c = 0; c < passes.length; c++) {
            if (!apart || layout.shiftX(layout.planeOf(c)) > 0) {
                Optional<SampleMap.Affine> affine = map.affine();
                if (affine.isEmpty() || map.premultiplied() || !Loops.BEST.hasVectors()) {
                    return Optional.empty();
                }
                ColorMatrix channel = affine.get().matrix().then(ColorMatrix.select(passes.length, c));
                if (!ByteMatrix.keepsAlphaApart(channel, layout, Layout.GRAY)) {
                    return Optional.empty();
                }
                passes[c] = new PlanePass(channel, layout, Layout.GRAY, 0);
            }
        }
        return Optional.of(new ByteCounts(node, map.source(), apart ? map.tables() : new byte[0][], passes));
    }

    Splat node() {
        return node;
    }

    /** A tile for each band. */
    @Override
    public Tiling tiling(Graph graph, int threads) {
        long band = source.format().bytes(source.width(), Math.min(node.cellHeight(), source.height()));
        return new Tiling(node.bounds(), 1, LEVELS, (int) Math.max(1, ByteShortcut.BAND_BYTES / 4 / band));
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        int[][] counts = count(part, scratch);
        int channels = counts.length;
        float[] pixels = scratch.floats(LEVELS * channels);
        for (int c = 0; c < channels; c++) {
            int offset = target.layout().offsetOf(c);
            for (int level = 0; level < LEVELS; level++) {
                pixels[level * channels + offset] = (float) counts[c][level];
            }
        }
        Plane plane = target.plane(0);
        int together = plane.pitch() == Float.BYTES * channels ? LEVELS : 1;
        for (int y = 0; y < LEVELS; y += together) {
            MemorySegment.copy(
                    pixels, y * channels, plane.bytes(), JAVA_FLOAT_UNALIGNED, plane.row(y), together * channels);
        }
    }

    /** The counts of one of the {@link #tiling}'s tiles, by channel and level. */
    int[][] count(Rect part, Scratch scratch) {
        Layout layout = source.layout();
        Rect band = node.needs(0, part);
        // A view starts on a row of chroma, which may be the one above.
        Picture view = source.view(band.alignedTo(layout).intersection(source.bounds()));
        int top = band.y() & layout.shiftY(1);
        int[][] counts = new int[passes.length][LEVELS];
        int[] tally = {};
        for (int c = 0; c < passes.length; c++) {
            PlanePass pass = passes[c];
            if (pass != null) {
                Run memory = Run.spare(view.width() * view.height(), scratch);
                Picture gray = Picture.wrap(view.width(), view.height(), GRAY, MemorySegment.ofArray(memory.bytes()));
                pass.write(view, gray, scratch);
                addTurns(tally(new ByteRows(gray, 0, scratch), top, top + band.height()), 0, 1, counts[c]);
            } else {
                int plane = layout.planeOf(c);
                tally = plane == c ? tally(new ByteRows(view, plane, scratch), top, top + band.height()) : tally;
                int[] stored = new int[LEVELS];
                addTurns(tally, layout.offsetOf(c), layout.samplesPerPixel(plane), stored);
                for (int sample = 0; sample < LEVELS; sample++) {
                    counts[c][tables[c][sample] & 255] += stored[sample];
                }
            }
        }
        return counts;
    }

    /** Adds a band's counts to those that all threads share. */
    static void add(int[][] counts, int[][] sums) {
        synchronized (sums) {
            for (int c = 0; c < sums.length; c++) {
                add(counts[c], sums[c]);
            }
        }
    }

    private static void add(int[] counts, int[] sums) {
        for (int level = 0; level < LEVELS; level++) {
            sums[level] += counts[level];
        }
    }

    /** Counts as a tile of one column. */
    static Tile column(int[][] counts) {
        Tile column = Tile.allocate(new Rect(0, 0, 1, LEVELS), counts.length);
        for (int c = 0; c < counts.length; c++) {
            for (int level = 0; level < LEVELS; level++) {
                column.row(c, level)[0] = (float) counts[c][level];
            }
        }
        return column;
    }

    private static void addTurns(int[] tally, int first, int stride, int[] counts) {
        int[] turn = new int[LEVELS];
        for (int at = first * LEVELS; at < tally.length; at += stride * LEVELS) {
            System.arraycopy(tally, at, turn, 0, LEVELS);
            add(turn, counts);
        }
    }

    /** How often each value occurs at each of the turns. C2 checks no index of an array that it sees being made. */
    private static int[] tally(ByteRows rows, int top, int bottom) {
        int[] counts = new int[TURNS * LEVELS];
        for (int y = top; y < bottom; y++) {
            Run row = rows.read(y);
            byte[] bytes = row.bytes();
            int i = row.at();
            int end = i + rows.length();
            for (; i < end - TURNS + 1; i += TURNS) {
                counts[bytes[i] & 255]++;
                counts[LEVELS + (bytes[i + 1] & 255)]++;
                counts[2 * LEVELS + (bytes[i + 2] & 255)]++;
                counts[3 * LEVELS + (bytes[i + 3] & 255)]++;
                counts[4 * LEVELS + (bytes[i + 4] & 255)]++;
                counts[5 * LEVELS + (bytes[i + 5] & 255)]++;
                counts[6 * LEVELS + (bytes[i + 6] & 255)]++;
                counts[7 * LEVELS + (bytes[i + 7] & 255)]++;
                counts[8 * LEVELS + (bytes[i + 8] & 255)]++;
                counts[9 * LEVELS + (bytes[i + 9] & 255)]++;
                counts[10 * LEVELS + (bytes[i + 10] & 255)]++;
                counts[11 * LEVELS + (bytes[i + 11] & 255)]++;
            }
            for (int turn = 0; i < end; i++, turn += LEVELS) {
                counts[turn + (bytes[i] & 255)]++;
            }
        }
        return counts;
    }
}
