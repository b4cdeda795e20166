package dev.whirl.cpu;

import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.BilateralPass;
import dev.whirl.graph.Blend;
import dev.whirl.graph.Box;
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
import dev.whirl.graph.Summarize;
import dev.whirl.graph.Unpack;
import dev.whirl.graph.Warp;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Computes one tile of a graph at a time, on one thread, by handing each node to its loops. */
final class Evaluator {
    private final Graph graph;
    private final IdentityHashMap<Node, Tile> kept;
    private final Scratch scratch;
    private final IdentityHashMap<Node, Tile> tiles = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Picture> pictures = new IdentityHashMap<>();
    private Rect[] parts = {};

    Evaluator(Graph graph, IdentityHashMap<Node, Tile> kept, Scratch scratch) {
        this.graph = graph;
        this.kept = kept;
        this.scratch = scratch;
    }

    Scratch scratch() {
        return scratch;
    }

    /** A part of a root that is planes. */
    Tile planes(Rect part) {
        begin(part);
        return tile((Planes) graph.nodes().getLast());
    }

    /** Writes a part of a root that is packed. */
    void store(Rect part, Picture target) {
        begin(part);
        write((Packed) graph.nodes().getLast(), part, target);
    }

    private void begin(Rect part) {
        parts = graph.parts(part);
        tiles.clear();
        tiles.putAll(kept);
        pictures.clear();
    }

    private void write(Packed node, Rect part, Picture target) {
        switch (node) {
            case Input(Picture picture) -> Packing.copy(picture.view(part), target);
            case Pack pack -> Packing.pack(pack, tile(pack.source()).part(part, scratch), target, scratch);
            case Mix mix -> Mixing.mix(picture(mix.a(), part), picture(mix.b(), part), mix.t(), target, scratch);
            case Blend blend -> {
                write(blend.surface(), part, target);
                if (!blend.placed().intersection(part).isEmpty()) {
                    Rect sprite = blend.needs(1, part);
                    Blending.blend(blend, picture(blend.sprite(), sprite), sprite, target, part, scratch);
                }
            }
        }
    }

    private Picture picture(Packed node, Rect part) {
        if (node instanceof Input(Picture whole)) {
            return whole.view(part);
        }
        Rect held = parts[graph.indexOf(node)];
        Picture picture = pictures.get(node);
        if (picture == null) {
            picture = Picture.allocate(held.width(), held.height(), node.format());
            write(node, held, picture);
            pictures.put(node, picture);
        }
        return picture.view(part.moved(-held.x(), -held.y()));
    }

    /** A tile that covers what every reader of a node needs. */
    private Tile tile(Planes node) {
        Tile tile = tiles.get(node);
        if (tile == null) {
            tile = compute(node, parts[graph.indexOf(node)]);
            tiles.put(node, tile);
        }
        return tile;
    }

    private @Nullable Tile optional(@Nullable Planes node) {
        return node == null ? null : tile(node);
    }

    private Tile compute(Planes planes, Rect part) {
        return switch (planes) {
            case Unpack node -> {
                Rect aligned = node.needs(0, part);
                yield Packing.unpack(node, picture(node.source(), aligned), aligned, scratch);
            }
            case Point node -> new Points(node, this::tile, part, scratch).compute();
            case Convolve node -> Passes.convolve(node, tile(node.source()), part, scratch);
            case Resample node -> Passes.resample(node, tile(node.source()), part, scratch);
            case Box node -> Passes.box(node, tile(node.source()), part, scratch);
            case BilateralPass node ->
                new BilateralWindow(node, tile(node.source()), optional(node.guide()), part, scratch).compute();
            case Rank node -> Ranks.compute(node, tile(node.source()), part, scratch);
            case Move node -> Geometry.move(node, tile(node.source()), part, scratch);
            case Warp node -> Geometry.warp(node, tile(node.source()), part, scratch);
            case Splat node -> Bins.splat(node, tile(node.key()), optional(node.values()), part, scratch);
            case Slice node -> Bins.slice(node, tile(node.key()), tile(node.grid()), part, scratch);
            case Summarize node -> Bins.summarize(node, tile(node.source()), scratch);
            case Mandelbrot node -> {
                Tile counts = scratch.tile(part, 1);
                for (int y = part.y(); y < part.bottom(); y++) {
                    scratch.checkInterrupt();
                    Loops.BEST.mandelbrot(node, part.x(), y, counts.row(0, y), part.width());
                }
                yield counts;
            }
            case Keep _ -> throw new IllegalStateException("kept nodes are computed before their readers");
        };
    }
}
