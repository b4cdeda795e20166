package dev.whirl.cpu;

import dev.whirl.Device;
import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.Report;
import dev.whirl.Result;
import dev.whirl.engine.Workers;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Node;
import dev.whirl.graph.Packed;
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
        Picture out = target == null ? Picture.allocate(root.width(), root.height(), root.format()) : target;
        long allocated = System.nanoTime();

        IdentityHashMap<Node, Tile> kept = keep(root);
        Optional<Shortcut> shortcut = Shortcut.of(root, kept);
        forEachTile(
                root,
                kept,
                shortcut.isPresent() ? shortcut.get()::tiling : Tiling::of,
                (job, part) -> shortcut.ifPresentOrElse(
                        writer -> writer.write(part, out.view(part), job.scratch()),
                        () -> job.store(part, out.view(part))));

        long end = System.nanoTime();
        Optional<Duration> kernels = Optional.of(Duration.ofNanos(end - allocated));
        return new Result(out, new Report(device, kernels, Duration.ofNanos(end - start), 0, 0, 0, 0));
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
            Tile whole = Tile.allocate(keep.bounds(), keep.channels());
            forEachTile(
                    keep.source(),
                    kept,
                    Tiling::of,
                    (job, part) -> job.planes(part).copyInto(whole));
            kept.put(keep, whole);
        }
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
