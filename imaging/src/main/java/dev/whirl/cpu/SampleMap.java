package dev.whirl.cpu;

import dev.whirl.Depth;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Coding;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Input;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Node;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.graph.Unpack;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Per-pixel steps on the stored samples of one 8-bit picture, and what they come to: tables, or a matrix. */
final class SampleMap {
    static final int LEVELS = 256;

    /** A weight below this is what rounding left of a zero. */
    private static final double NEGLIGIBLE = 1e-12;

    /** A gain that takes any difference between floats beyond white. As a power of two, it rounds nothing. */
    private static final double STEEP = 0x1p80;

    /**
     * The steps as one matrix.
     *
     * @param clamped whether its results must be clamped to the levels before anything averages them
     */
    record Affine(ColorMatrix matrix, boolean clamped) {}

    private final Planes node;
    private final Picture source;
    private final List<Step> steps;
    private final boolean premultiplied;
    private final IdentityHashMap<Node, Tile> kept;

    private SampleMap(
            Planes node, Picture source, boolean premultiplied, List<Step> steps, IdentityHashMap<Node, Tile> kept) {
        this.node = node;
        this.source = source;
        this.premultiplied = premultiplied;
        this.steps = steps;
        this.kept = kept;
    }

    /** The map that some planes are, if they are one and {@code kept} holds its tables. */
    static Optional<SampleMap> of(Planes node, IdentityHashMap<Node, Tile> kept) {
        Planes first = node instanceof Point point && point.second() == null ? point.source() : node;
        List<Step> steps = node instanceof Point point ? point.steps() : List.of();
        for (Node input : node.inputs()) {
            if (input instanceof Keep && !kept.containsKey(input)) {
                return Optional.empty();
            }
        }
        return first instanceof Unpack(Input(Picture picture), Coding coding)
                        && coding != Coding.RAW
                        && picture.format().depth() == Depth.U8
                ? Optional.of(new SampleMap(node, picture, coding == Coding.PREMULTIPLIED, steps, kept))
                : Optional.empty();
    }

    /** The 8-bit picture whose very samples some planes are, if there is one. */
    static Optional<Picture> stored(Planes planes) {
        return of(planes, new IdentityHashMap<>(0))
                .filter(SampleMap::changesNothing)
                .map(SampleMap::source);
    }

    boolean changesNothing() {
        return !premultiplied && steps.isEmpty();
    }

    /** Whether the steps start from colours that are multiplied by alpha / 255. */
    boolean premultiplied() {
        return premultiplied;
    }

    Picture source() {
        return source;
    }

    /** The pixels under a part, copied if writing the target could change them. */
    Picture source(Rect part, Picture target) {
        Picture view = source.view(part);
        return view.overlaps(target) ? view.copy() : view;
    }

    /** Whether each channel of the result depends on nothing but the source's channel of that number. */
    boolean keepsChannelsApart() {
        int[] reads = new int[source.layout().channels()];
        Arrays.setAll(reads, c -> 1 << c);
        for (Step step : steps) {
            if (step instanceof Step.Linear(ColorMatrix matrix)) {
                int[] before = reads;
                reads = new int[matrix.outputs()];
                for (int c = 0; c < reads.length; c++) {
                    for (int k = 0; k < before.length; k++) {
                        reads[c] |= weighs(matrix, c, k) ? before[k] : 0;
                    }
                }
            } else if (!(step instanceof Step.Clamp
                    || step instanceof Step.Power
                    || step instanceof Step.Threshold
                    || step instanceof Step.Curve)) {
                return false;
            }
        }
        for (int c = 0; c < reads.length; c++) {
            if ((reads[c] & ~(1 << c)) != 0) {
                return false;
            }
        }
        return !premultiplied;
    }

    /** For each channel of the result, what it stores where every channel of the source is at each level. */
    byte[][] tables() {
        Scratch scratch = Scratch.borrow(Thread.currentThread());
        try {
            scratch.reset();
            Rect row = new Rect(0, 0, LEVELS, 1);
            Tile ramp = scratch.tile(row, source.layout().channels());
            for (float[] channel : ramp.allRows()) {
                for (int level = 0; level < LEVELS; level++) {
                    channel[level] = level;
                }
            }
            Tile mapped = node instanceof Point point
                    ? new Points(point, input -> kept.getOrDefault(input, ramp), row, scratch).compute()
                    : ramp;
            byte[][] tables = new byte[mapped.channels()][];
            byte[] samples = scratch.bytes(LEVELS);
            for (int c = 0; c < tables.length; c++) {
                Loops.BEST.toBytes(mapped.row(c, 0), samples, LEVELS);
                tables[c] = Arrays.copyOf(samples, LEVELS);
            }
            return tables;
        } finally {
            scratch.giveBack();
        }
    }

    /** The one matrix whose clamped results are those of the steps, if there is one. A threshold is a steep gain. */
    Optional<Affine> affine() {
        ColorMatrix matrix = ColorMatrix.scale(source.layout().channels(), 1, 0);
        boolean clamped = false;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (step instanceof Step.Curve(Keep table)
                    && i + 1 < steps.size()
                    && steps.get(i + 1) instanceof Step.Threshold(int count, float level)
                    && count == 1
                    && table.channels() == 1) {
                step = new Step.Threshold(1, crossing(Objects.requireNonNull(kept.get(table)), level));
                i++;
            }
            if (step instanceof Step.Linear(ColorMatrix next) && (!clamped || selects(next))) {
                matrix = matrix.then(next);
            } else if (step instanceof Step.Clamp(float low, float high) && low == 0 && high == 255) {
                clamped |= !matrix.keepsLevels();
            } else if (step instanceof Step.Threshold(int count, float level) && level >= 0 && level < 255) {
                if (!clamped && count < matrix.outputs() && !matrix.keepsLevels()) {
                    return Optional.empty();
                }
                matrix = matrix.then(steep(matrix.outputs(), count, level));
                clamped = true;
            } else {
                return Optional.empty();
            }
            if (!isFinite(matrix)) {
                return Optional.empty();
            }
        }
        return Optional.of(new Affine(matrix, clamped));
    }

    /** Where a curve rises above a level; NaN unless it does so once, and stays above. */
    private static float crossing(Tile table, float level) {
        float[] curve = table.row(0, 0);
        int length = table.rect().width();
        int first = 0;
        while (first < length && curve[first] <= level) {
            first++;
        }
        for (int i = first; i < length; i++) {
            if (!(curve[i] > level)) {
                return Float.NaN;
            }
        }
        return first == 0 || first == length
                ? Float.NaN
                : first - 1 + (level - curve[first - 1]) / (curve[first] - curve[first - 1]);
    }

    private static ColorMatrix steep(int channels, int count, float level) {
        double[][] rows = new double[channels][channels + 1];
        for (int c = 0; c < channels; c++) {
            rows[c][c] = c < count ? STEEP : 1;
            rows[c][channels] = c < count ? -STEEP * level : 0;
        }
        return ColorMatrix.of(rows);
    }

    /** Whether an output of a matrix depends on an input. */
    static boolean weighs(ColorMatrix matrix, int output, int input) {
        return Math.abs(matrix.weight(output, input)) > NEGLIGIBLE;
    }

    /** The input that an output copies; {@code matrix.inputs()} where it is white, and -1 where it is anything else. */
    static int copied(ColorMatrix matrix, int output) {
        int copied = matrix.inputs();
        for (int k = 0; k < matrix.inputs(); k++) {
            if (weighs(matrix, output, k)) {
                if (copied != matrix.inputs() || Math.abs(matrix.weight(output, k) - 1) > NEGLIGIBLE) {
                    return -1;
                }
                copied = k;
            }
        }
        double constant = copied == matrix.inputs() ? 255 : 0;
        return Math.abs(matrix.constant(output) - constant) > NEGLIGIBLE ? -1 : copied;
    }

    private static boolean selects(ColorMatrix matrix) {
        for (int c = 0; c < matrix.outputs(); c++) {
            if (copied(matrix, c) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether no sum on the way to a result overflows a float. */
    private static boolean isFinite(ColorMatrix matrix) {
        for (int c = 0; c < matrix.outputs(); c++) {
            if (!(Math.abs(matrix.bound(c, -1)) + Math.abs(matrix.bound(c, 1)) < Float.MAX_VALUE)) {
                return false;
            }
        }
        return true;
    }
}
