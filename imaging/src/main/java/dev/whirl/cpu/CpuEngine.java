package dev.whirl.cpu;

import dev.whirl.Depth;
import dev.whirl.Device;
import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.Report;
import dev.whirl.Result;
import dev.whirl.engine.Workers;
import dev.whirl.graph.Blend;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Input;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Node;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Splat;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs a graph on the CPU. Each thread takes a tile of the result through the whole graph while it is in cache. */
public final class CpuEngine implements Engine {
    /** A pass that makes this many times fewer rows is small enough to keep whole. */
    private static final int STEEP = 12;

    private final int threads;
    private final Device device;

    public CpuEngine(int threads) {
        this.threads = threads;
        this.device = device(threads);
    }

    /** The CPU as a device. */
    public static Device device(int threads) {
        String name = threads + (threads == 1 ? " thread" : " threads");
        return new Device(EngineKind.CPU, "cpu", Loops.BEST.name(), name, false);
    }

    @Override
    public Result run(Packed root, @Nullable Picture target) {
        long start = System.nanoTime();
        if (target != null) {
            target.require(root.width(), root.height(), root.format());
        }
        Workers.checkInterrupt(Thread.currentThread());
        // A new picture that starts as a copy need not be filled with zeros first.
        Picture copy = target == null ? copyOfSurface(root) : null;
        Picture out = target != null
                ? target
                : copy != null ? copy : Picture.allocate(root.width(), root.height(), root.format());
        long allocated = copy == null ? System.nanoTime() : start;

        if (copy == null) {
            fill(root, out);
        } else if (root instanceof Blend blend) {
            blendInPlace(blend, copy);
        }

        long end = System.nanoTime();
        Optional<Duration> kernels = Optional.of(Duration.ofNanos(end - allocated));
        return new Result(out, new Report(device, kernels, Duration.ofNanos(end - start), 0, 0, 0, 0));
    }

    /** A copy of the picture that a root is, or blends onto, if {@link Picture#copy} can copy its array in one go. */
    private static @Nullable Picture copyOfSurface(Packed root) {
        return (root instanceof Blend blend ? blend.surface() : root) instanceof Input(Picture picture)
                        && picture.plane(0).pitch() == picture.format().rowBytes(0, picture.width())
                        && picture.format().depth() != Depth.F32
                        && picture.plane(0).bytes().heapBase().isPresent()
                ? picture.copy().with(Metadata.NONE)
                : null;
    }

    /** Leaves alone what the sprite does not cover. */
    private void blendInPlace(Blend blend, Picture surface) {
        Rect covered = blend.placed().intersection(surface.bounds());
        if (!covered.isEmpty()) {
            Rect area = covered.alignedTo(surface.layout()).intersection(surface.bounds());
            Picture view = surface.view(area);
            int x = blend.x() - area.x();
            int y = blend.y() - area.y();
            fill(new Blend(new Input(view), blend.sprite(), x, y, blend.opacity(), blend.toSurface()), view);
        }
    }

    private void fill(Packed root, Picture out) {
        IdentityHashMap<Node, Tile> kept = keep(root);
        Optional<Shortcut> shortcut = Shortcut.of(root, kept);
        forEachTile(
                root,
                kept,
                shortcut.isPresent() ? shortcut.get()::tiling : CpuEngine::tiling,
                (job, part) -> shortcut.ifPresentOrElse(
                        writer -> writer.write(part, out.view(part), job.scratch()),
                        () -> job.store(part, out.view(part))));
    }

    /** Bands where a graph has no tiles of floats to keep in cache. */
    private static Tiling tiling(Graph graph, int threads) {
        for (Node node : graph.nodes()) {
            if (node instanceof Planes) {
                return Tiling.of(graph, threads);
            }
        }
        return ByteShortcut.bands((Packed) graph.nodes().getLast(), 2);
    }

    /** Computes the values under a root that are needed whole. */
    IdentityHashMap<Node, Tile> keep(Node root) {
        IdentityHashMap<Node, Tile> kept = new IdentityHashMap<>();
        keep(root, kept, Collections.newSetFromMap(new IdentityHashMap<>()));
        return kept;
    }

    private void keep(Node node, IdentityHashMap<Node, Tile> kept, Set<Node> seen) {
        if (!seen.add(node)) {
            return;
        }
        Optional<ByteCounts> counts = ByteCounts.summed(node, kept);
        if (counts.isPresent()) {
            kept.put(node, total(counts.get(), kept));
            return;
        }
        for (Node input : node.inputs()) {
            keep(input, kept, seen);
        }
        if (node instanceof Keep keep) {
            // Tiles of both passes would each read most of the picture again. Alone, the first can go in columns.
            if (keep.source() instanceof Resample across
                    && across.source() instanceof Resample down
                    && down.source().height() >= STEEP * down.height()) {
                kept.put(down, whole(down, kept));
            }
            kept.put(keep, whole(keep.source(), kept));
        }
    }

    private Tile whole(Planes planes, IdentityHashMap<Node, Tile> kept) {
        Tile whole = Tile.allocate(planes.bounds(), planes.channels());
        BoxStages boxes = BoxStages.of(planes, kept).orElse(null);
        forEachTile(
                planes,
                kept,
                boxes == null ? Tiling::of : boxes::tiling,
                (job, part) -> (boxes == null ? job.planes(part) : boxes.planes(part, job.scratch())).copyInto(whole));
        return whole;
    }

    private Tile total(ByteCounts counts, IdentityHashMap<Node, Tile> kept) {
        Splat splat = counts.node();
        int[][] sums = new int[splat.channels()][splat.bins()];
        forEachTile(
                splat, kept, counts::tiling, (job, part) -> ByteCounts.add(counts.count(part, job.scratch()), sums));
        return ByteCounts.column(sums);
    }

    private void forEachTile(
            Node root,
            IdentityHashMap<Node, Tile> kept,
            BiFunction<Graph, Integer, Tiling> tiler,
            BiConsumer<Evaluator, Rect> action) {
        Graph graph = new Graph(root, kept::containsKey);
        Tiling tiling = tiler.apply(graph, threads);
        Thread caller = Thread.currentThread();
        Queue<Scratch> idle = new ConcurrentLinkedQueue<>();
        try {
            Workers.run(tiling.pieces(), threads, piece -> {
                Scratch scratch = Objects.requireNonNullElseGet(idle.poll(), () -> Scratch.borrow(caller));
                Evaluator evaluator = new Evaluator(graph, kept, scratch);
                for (Rect part : tiling.tiles(piece)) {
                    scratch.reset();
                    action.accept(evaluator, part);
                }
                idle.add(scratch);
            });
        } finally {
            idle.forEach(Scratch::giveBack);
        }
    }
}
