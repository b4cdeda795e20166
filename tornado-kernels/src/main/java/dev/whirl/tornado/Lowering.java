package dev.whirl.tornado;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.cpu.ByteMaps;
import dev.whirl.cpu.Words;
import dev.whirl.graph.Axis;
import dev.whirl.graph.BilateralPass;
import dev.whirl.graph.Blend;
import dev.whirl.graph.Box;
import dev.whirl.graph.Coding;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Convolve;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Input;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Mandelbrot;
import dev.whirl.graph.Mix;
import dev.whirl.graph.Move;
import dev.whirl.graph.Node;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Rank;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Slice;
import dev.whirl.graph.Splat;
import dev.whirl.graph.Step;
import dev.whirl.graph.Summarize;
import dev.whirl.graph.Unpack;
import dev.whirl.graph.Warp;
import dev.whirl.tornado.Resampling.Pass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a part of a graph into launches, folding 8-bit unpacking and packing into the kernels beside them. */
final class Lowering {
    private record PackedPart(int node, Rect part) {}

    private final Graph graph;
    private final Rect[] parts;
    private final int[] readers;
    private final IdentityHashMap<Node, Picture> known;
    private final IdentityHashMap<Node, Region> planes = new IdentityHashMap<>();
    private final Map<PackedPart, Region> packed = new HashMap<>();
    private final Uploads uploads = new Uploads();
    private final Launches launches = new Launches();
    private final Resampling resampling = new Resampling(launches);
    private final Binning binning = new Binning(launches);
    private final Streams streams = new Streams(launches, uploads);

    private Lowering(Packed root, Rect part, IdentityHashMap<Node, Picture> known) {
        this.graph = new Graph(root, known::containsKey);
        this.parts = graph.parts(part);
        this.readers = graph.readers();
        this.known = known;
    }

    /**
     * The program for a part of a root.
     *
     * @param known nodes that are already computed: packed ones as they are, and planes as by {@link Keep#raw}
     */
    static Program of(Packed root, Rect part, IdentityHashMap<Node, Picture> known) {
        Packed computed =
                root instanceof Input ? new Pack(new Unpack(root, Coding.RAW), root.format(), Coding.RAW) : root;
        Lowering lowering = new Lowering(computed, part, known);
        Optional<Region> stream = known.isEmpty() ? lowering.streams.whole(computed, part) : Optional.empty();
        Region result = stream.orElseGet(() -> lowering.packed(computed, part));
        return new Program(lowering.launches.all(), lowering.uploads.all(), result);
    }

    private static boolean isBytes(Format format) {
        return format.depth() == Depth.U8;
    }

    /** Whether a node's one reader may compute it in its own launch. */
    private boolean isOwn(Node node) {
        return readers[graph.indexOf(node)] == 1 && !known.containsKey(node);
    }

    private boolean isSame(Node one, Node another) {
        return graph.indexOf(one) == graph.indexOf(another);
    }

    /** Planes as a matrix of others. */
    private record Mapped(Planes source, ColorMatrix matrix) {}

    /** For a reader that can apply a matrix itself; it is the identity unless the node is just that. */
    private Mapped mapped(Planes node) {
        if (node instanceof Point(Planes source, var second, List<Step> steps)
                && second == null
                && steps.size() == 1
                && steps.getFirst() instanceof Step.Linear(ColorMatrix matrix)
                && isOwn(node)) {
            return new Mapped(source, matrix);
        }
        return new Mapped(node, ColorMatrix.scale(node.channels(), 1, 0));
    }

    /** As {@link #planes}, for a kernel that reads four pixels of a row together, and so takes bytes as they are stored. */
    private Region inRows(Planes node) {
        if (node instanceof Unpack(Input input, Coding _)
                && isOwn(node)
                && isOwn(input)
                && isBytes(input.format())
                && !input.format().layout().isYuv()
                && !input.format().layout().hasAlpha()) {
            return uploads.addTight(input.picture(), parts[graph.indexOf(node)]);
        }
        return planes(node);
    }

    /** A region that holds exactly {@code part}. */
    private Region packed(Packed node, Rect part) {
        PackedPart key = new PackedPart(graph.indexOf(node), part);
        Region region = packed.get(key);
        if (region == null) {
            Picture picture = known.get(node);
            region = picture == null ? compute(node, part) : uploads.add(picture, part);
            packed.put(key, region);
        }
        return region;
    }

    private Region compute(Packed packedNode, Rect part) {
        Region target = Region.ofSamples(part, packedNode.format(), true);
        return switch (packedNode) {
            case Input(Picture picture) -> uploads.add(picture, part);
            case Pack node -> pack(node, target);
            case Mix node -> streams.mix(packed(node.a(), part), packed(node.b(), part), node.t(), target);
            case Blend node ->
                launches.blend(node, packed(node.surface(), part), packed(node.sprite(), node.needs(1, part)), target);
        };
    }

    private Region pack(Pack node, Region target) {
        Planes source = node.source();
        boolean weighted = node.coding() == Coding.PREMULTIPLIED;
        if (target.interleaved()) {
            Region sink = weighted ? target.premultiplied() : target;
            if (isOwn(source) && !(source instanceof Unpack || source instanceof Keep)) {
                compute(source, sink);
            } else {
                launches.copy(planes(source), sink);
            }
        } else if (isBytes(node.format()) && node.format().layout().isYuv()) {
            Mapped mapped = mapped(source);
            launches.packYuv(mapped.matrix, inRows(mapped.source), target);
        } else if (isBytes(node.format()) && source.channels() == 1) {
            if (source instanceof Point point && isOwn(point) && !isLengthOfTwoNines(point)) {
                Region pixels = inRows(point.source());
                ByteMaps.matrix(point)
                        .ifPresentOrElse(
                                matrix -> launches.point(
                                        List.of(new Step.Linear(matrix)), pixels, null, List.of(), target),
                                () -> point(point, pixels, target));
            } else {
                launches.copy(inRows(source), target);
            }
        } else {
            launches.pack(
                    node,
                    weighted ? stepped(planes(source), new Step.Unpremultiply()) : floats(planes(source)),
                    target);
        }
        return target;
    }

    /** A region that covers what every reader of a node needs. */
    private Region planes(Planes node) {
        Region region = planes.get(node);
        if (region == null) {
            Rect part = parts[graph.indexOf(node)];
            Picture picture = known.get(node);
            if (picture != null) {
                region = unpack(uploads.add(picture, part), picture.format(), Coding.RAW);
            } else if (node instanceof Unpack unpack) {
                region = unpack(
                        packed(unpack.source(), unpack.needs(0, part)),
                        unpack.source().format(),
                        unpack.coding());
            } else if (node instanceof Keep(Planes source)) {
                region = floats(planes(source));
            } else if (node instanceof Point point
                    && point.steps().equals(List.of(StepTable.LEVELS))
                    && isClampedForAll(point.source())) {
                region = planes(point.source());
            } else {
                Region floats = Region.ofFloats(part, node.channels());
                region = isClampedForAll(node) ? floats.clamped() : floats;
                compute(node, region);
            }
            planes.put(node, region);
        }
        return region;
    }

    /** Whether every reader of a pass starts by limiting it to levels, which the pass can then do as it writes. */
    private boolean isClampedForAll(Planes node) {
        return node instanceof Resample
                && !known.containsKey(node)
                && readers[graph.indexOf(node)]
                        == graph.nodes().stream()
                                .filter(reader -> reader instanceof Point point
                                        && !known.containsKey(point)
                                        && isSame(point.source(), node)
                                        && point.steps().getFirst().equals(StepTable.LEVELS))
                                .count();
    }

    private @Nullable Region optional(@Nullable Planes node) {
        return node == null ? null : planes(node);
    }

    private Region unpack(Region samples, Format format, Coding coding) {
        boolean weighted = coding == Coding.PREMULTIPLIED;
        if (samples.interleaved()) {
            return weighted ? samples.premultiplied() : samples;
        }
        // Three 8-bit samples are exact in one word, which costs a third of the traffic of float planes.
        Region pixels = format.depth() == Depth.U8 && samples.channels() == 3
                ? Region.ofSamples(samples.rect(), Format.of(Layout.RGBX), true)
                : Region.ofFloats(samples.rect(), samples.channels());
        launches.unpack(samples, format, coding, null, pixels);
        return weighted ? stepped(pixels, new Step.Premultiply()) : pixels;
    }

    /** The same pixels as float planes. */
    private Region floats(Region region) {
        return region.isFloats()
                ? region
                : stepped(region, new Step.Linear(ColorMatrix.scale(region.channels(), 1, 0)));
    }

    private Region stepped(Region source, Step step) {
        Region target = Region.ofFloats(source.rect(), source.channels());
        launches.point(List.of(step), source, null, List.of(), target);
        return target;
    }

    private void compute(Planes planesNode, Region target) {
        switch (planesNode) {
            case Point node -> point(node, target);
            case Resample node -> resample(node, target);
            case BilateralPass node -> launches.bilateral(node, planes(node.source()), optional(node.guide()), target);
            case Convolve node -> convolve(node, target);
            case Box node -> launches.box(node, planes(node.source()), target);
            case Rank node -> launches.rank(node, planes(node.source()), target);
            case Move node -> launches.move(node, planes(node.source()), target);
            case Warp node -> launches.warp(node, planes(node.source()), target);
            case Splat node -> splat(node, target);
            case Slice node -> binning.slice(node, planes(node.key()), floats(planes(node.grid())), target);
            case Summarize node -> binning.summarize(node, floats(planes(node.source())), target);
            case Mandelbrot node -> launches.mandelbrot(node, target);
            case Unpack _, Keep _ -> throw new IllegalStateException("these nodes have no launch of their own");
        }
    }

    /** Has the launch that makes a point node's source do the node's one step too, where it can. */
    private void point(Point node, Region target) {
        Step first = node.steps().getFirst();
        boolean alone = node.steps().size() == 1 && node.second() == null && isOwn(node.source());
        if (alone
                && first instanceof Step.Linear(ColorMatrix matrix)
                && node.source() instanceof Unpack(Packed stored, Coding coding)
                && coding != Coding.PREMULTIPLIED
                && !Words.suits(stored.format())
                && node.source().needs(0, target.rect()).equals(target.rect())) {
            launches.unpack(packed(stored, target.rect()), stored.format(), coding, matrix, target);
        } else if (isLengthOfTwoNines(node)) {
            Convolve one = (Convolve) node.source();
            List<Float> weights = new ArrayList<>(one.weights());
            weights.addAll(((Convolve) node.inputs().get(1)).weights());
            launches.weighNine(weights, planes(one.source()), target);
        } else {
            point(node, planes(node.source()), target);
        }
    }

    private boolean isLengthOfTwoNines(Point node) {
        return node.steps().equals(List.of(new Step.Hypot()))
                && node.source() instanceof Convolve one
                && node.second() instanceof Convolve another
                && isSame(one.source(), another.source())
                && Launches.isNine(one)
                && Launches.isNine(another)
                && isOwn(one)
                && isOwn(another);
    }

    private void point(Point node, Region source, Region target) {
        Region second = optional(node.second());
        List<Region> tables = node.inputs().stream()
                .skip(second == null ? 1 : 2)
                .map(table -> planes((Planes) table))
                .toList();
        launches.point(node.steps(), source, second, tables, target);
    }

    private void splat(Splat node, Region target) {
        if (Binning.counts(node)) {
            Mapped key = mapped(node.key());
            binning.count(node, key.matrix, inRows(key.source), target);
        } else {
            binning.splat(node, planes(node.key()), optional(node.values()), target);
        }
    }

    /** A short pass along rows that follows one down columns shares its launch. */
    private void convolve(Convolve node, Region target) {
        if (node.source() instanceof Convolve before && isOwn(before) && Resampling.convolves(node, before)) {
            resampling.convolve(node, before, planes(before.source()), target);
        } else {
            launches.convolve(node, planes(node.source()), target);
        }
    }

    private void resample(Resample node, Region target) {
        Pass own = Pass.of(node.taps());
        boolean onRows = node.axis() == Axis.X;
        if (node.source() instanceof Resample before && before.axis() != node.axis() && isOwn(before)) {
            Pass across = onRows ? own : Pass.of(before.taps());
            Pass down = onRows ? Pass.of(before.taps()) : own;
            if (Resampling.sharesALaunch(
                    across,
                    down,
                    node.height(),
                    (double) before.bounds().area() / node.bounds().area())) {
                Region source = planes(before.source());
                if (!source.isFloats() && across.copies(node.width()) && down.copies(node.height())) {
                    resampling.pick(across, down, source, target);
                } else {
                    resampling.launch(across, down, source, target);
                }
                return;
            }
        }
        resampling.launch(onRows ? own : null, onRows ? null : own, planes(node.source()), target);
    }
}
