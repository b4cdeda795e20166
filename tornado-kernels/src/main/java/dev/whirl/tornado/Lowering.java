package dev.whirl.tornado;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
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
    private final List<Program.Upload> uploads = new ArrayList<>();
    private final Launches launches = new Launches();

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
        Region result = lowering.packed(computed, part);
        return new Program(lowering.launches.all(), lowering.uploads, result);
    }

    /** A region that holds exactly {@code part}. */
    private Region packed(Packed node, Rect part) {
        PackedPart key = new PackedPart(graph.indexOf(node), part);
        Region region = packed.get(key);
        if (region == null) {
            Picture picture = known.get(node);
            region = picture == null ? compute(node, part) : upload(picture, part);
            packed.put(key, region);
        }
        return region;
    }

    private Region compute(Packed packedNode, Rect part) {
        Region target = Region.ofSamples(part, packedNode.format(), true);
        return switch (packedNode) {
            case Input(Picture picture) -> upload(picture, part);
            case Pack node -> pack(node, target);
            case Mix node -> launches.mix(packed(node.a(), part), packed(node.b(), part), node.t(), target);
            case Blend node ->
                launches.blend(node, packed(node.surface(), part), packed(node.sprite(), node.needs(1, part)), target);
        };
    }

    private Region upload(Picture picture, Rect part) {
        Region region = Region.ofSamples(part, picture.format(), false);
        uploads.add(new Program.Upload(picture.view(part), region));
        return region;
    }

    private Region pack(Pack node, Region target) {
        Planes source = node.source();
        boolean weighted = node.coding() == Coding.PREMULTIPLIED;
        if (target.interleaved()) {
            Region sink = weighted ? target.premultiplied() : target;
            boolean direct = readers[graph.indexOf(source)] == 1
                    && !known.containsKey(source)
                    && !(source instanceof Unpack || source instanceof Keep);
            if (direct) {
                compute(source, sink);
            } else {
                launches.copy(planes(source), sink);
            }
            return target;
        }
        Region floats = weighted ? stepped(planes(source), new Step.Unpremultiply()) : floats(planes(source));
        Format format = node.format();
        Layout layout = format.layout();
        for (int p = 0; p < layout.planes(); p++) {
            int channels = 0x4444;
            for (int c = 0; c < layout.channels(); c++) {
                channels ^= layout.planeOf(c) == p ? (4 ^ c) << (4 * layout.offsetOf(c)) : 0;
            }
            Rect part = target.rect();
            int words = (int) Math.ceilDiv(format.rowBytes(p, part.width()), 4);
            launches.add(Kernel.PACK, target)
                    .from(floats)
                    .mode(p)
                    .grid(new Rect(part.x(), part.y(), words, layout.planeHeight(p, part.height())))
                    .ints(channels)
                    .numbers(
                            node.coding().scale(format),
                            node.coding().bias(format, 1),
                            format.depth().white());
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
                region = unpack(upload(picture, part), picture.format(), Coding.RAW);
            } else if (node instanceof Unpack unpack) {
                region = unpack(
                        packed(unpack.source(), unpack.needs(0, part)),
                        unpack.source().format(),
                        unpack.coding());
            } else if (node instanceof Keep(Planes source)) {
                region = floats(planes(source));
            } else {
                region = Region.ofFloats(part, node.channels());
                compute(node, region);
            }
            planes.put(node, region);
        }
        return region;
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
        launches.add(Kernel.UNPACK, pixels).from(samples).numbers(coding.scale(format), coding.bias(format, 1));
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
            case Point node -> {
                Region source = planes(node.source());
                Region second = optional(node.second());
                List<Region> tables = node.inputs().stream()
                        .skip(second == null ? 1 : 2)
                        .map(table -> planes((Planes) table))
                        .toList();
                launches.point(node.steps(), source, second, tables, target);
            }
            case Resample node -> resample(node, target);
            case BilateralPass node -> launches.bilateral(node, planes(node.source()), optional(node.guide()), target);
            case Convolve node -> launches.convolve(node, planes(node.source()), target);
            case Box node -> launches.box(node, planes(node.source()), target);
            case Rank node -> launches.rank(node, planes(node.source()), target);
            case Move node -> launches.move(node, planes(node.source()), target);
            case Warp node -> launches.warp(node, planes(node.source()), target);
            case Splat node -> launches.splat(node, planes(node.key()), optional(node.values()), target);
            case Slice node -> launches.slice(node, planes(node.key()), floats(planes(node.grid())), target);
            case Summarize node -> launches.summarize(node, floats(planes(node.source())), target);
            case Mandelbrot node -> launches.mandelbrot(node, target);
            case Unpack _, Keep _ -> throw new IllegalStateException("these nodes have no launch of their own");
        }
    }

    /** Does both axes in one launch where the extra taps cost less than storing what lies between the passes. */
    private void resample(Resample node, Region target) {
        Resample inner = node.source() instanceof Resample before
                        && before.axis() != node.axis()
                        && readers[graph.indexOf(before)] == 1
                        && !known.containsKey(before)
                ? before
                : null;
        if (inner != null) {
            double storeInTaps = 12;
            double between = (double) inner.bounds().area() / node.bounds().area();
            int first = inner.taps().count();
            int second = node.taps().count();
            if (first * second <= between * (first + storeInTaps) + second) {
                Resample across = node.axis() == Axis.X ? node : inner;
                Resample down = node.axis() == Axis.X ? inner : node;
                launches.resample(across.taps(), down.taps(), planes(inner.source()), target);
                return;
            }
        }
        boolean across = node.axis() == Axis.X;
        launches.resample(across ? node.taps() : null, across ? null : node.taps(), planes(node.source()), target);
    }
}
