package dev.whirl.cpu;

import dev.whirl.Rect;
import dev.whirl.engine.Cost;
import dev.whirl.graph.Axis;
import dev.whirl.graph.BilateralPass;
import dev.whirl.graph.Box;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Node;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Splat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How a result is cut into tiles, and tiles grouped into pieces of work. Small tiles stay in cache but compute their
 * borders more than once, so the size is chosen for each graph from what a tile would need.
 */
record Tiling(Rect bounds, int tileWidth, int tileHeight, int tilesPerPiece) {
    private static final double CACHE_BYTES = 768 << 10;

    /** Beyond this, with its rows' slack and the loops' own arrays, a tile's {@link Scratch} is made anew for each call. */
    private static final double KEPT_BYTES = Scratch.MOST_ELEMENTS_KEPT * Float.BYTES / 3.0;

    private static final double NANOS_PER_ROW = 60;
    private static final double NANOS_PER_NODE = 200;

    /** Less work than this is not worth handing to another thread. */
    private static final double PIECE_NANOS = 50_000;

    /** The bilateral works on a dozen rows at once; beyond this width they leave the nearest cache. */
    private static final int BILATERAL_COLUMNS = 672;

    /** A pass over zipped rows, with its zipping, over what {@link Cost} gives for it. */
    private static final double ZIPPED_COST = 4;

    /** To lay one sample out for the bilateral. */
    private static final double WINDOW_NANOS = 0.3;

    private static final int PIECES_PER_THREAD = 24;

    /** The latest choices, by the shapes of their graphs, since choosing takes as long as a small picture does. */
    private static final Map<List<Object>, Tiling> CHOSEN = new ConcurrentHashMap<>();

    private static final int MOST_CHOSEN = 256;

    static Tiling of(Graph graph, int threads) {
        Rect bounds = graph.nodes().getLast().bounds();
        double work = Cost.nanos(graph);
        if (work <= PIECE_NANOS) {
            return new Tiling(bounds, bounds.width(), bounds.height(), 1);
        }
        if (CHOSEN.size() > MOST_CHOSEN) {
            CHOSEN.clear();
        }
        return CHOSEN.computeIfAbsent(shape(graph, threads, work), _ -> choose(graph, threads, work));
    }

    /** What the choice depends on, near enough: any tiling gives the right pixels for its bounds. */
    private static List<Object> shape(Graph graph, int threads, double work) {
        Rect bounds = graph.nodes().getLast().bounds();
        Rect probe = new Rect(bounds.width() / 4 * 2, bounds.height() / 4 * 2, Zip.ROWS, Zip.ROWS);
        return List.of(bounds, threads, work, List.of(graph.parts(probe.intersection(bounds))));
    }

    private static Tiling choose(Graph graph, int threads, double work) {
        Rect bounds = graph.nodes().getLast().bounds();
        Rect best = bounds;
        double least = Double.POSITIVE_INFINITY;
        for (int across = 1; ; across += across / 2 + across % 2) {
            int width = Math.min(bounds.width(), Math.ceilDiv(bounds.width(), across * Zip.ROWS) * Zip.ROWS);
            for (int height = 2; height < 2 * bounds.height(); height *= 2) {
                int rows = Math.min(height, bounds.height());
                Rect tile = new Rect((bounds.width() - width) / 4 * 2, (bounds.height() - rows) / 4 * 2, width, rows);
                long tiles = (long) Math.ceilDiv(bounds.width(), width) * Math.ceilDiv(bounds.height(), rows);
                double nanos = nanosFor(graph, tile) * (Math.max(1.0, (double) tiles / threads) + 0.5);
                if (nanos < least) {
                    least = nanos;
                    best = tile;
                }
            }
            if (width <= 2 * Zip.ROWS) {
                break;
            }
        }
        return grouped(bounds, best.width(), best.height(), work, threads);
    }

    /** Whole rows, so many at a time. */
    static Tiling strips(Graph graph, int threads, int rows) {
        return grid(graph, threads, graph.nodes().getLast().width(), rows);
    }

    /** Tiles of a given size. */
    static Tiling grid(Graph graph, int threads, int width, int height) {
        return grouped(graph.nodes().getLast().bounds(), width, height, Cost.nanos(graph), threads);
    }

    private static Tiling grouped(Rect bounds, int width, int height, double work, int threads) {
        int tiles = new Tiling(bounds, width, height, 1).tileCount();
        int pieces = Math.clamp((long) (work / PIECE_NANOS), 1, Math.min(tiles, PIECES_PER_THREAD * threads));
        return new Tiling(bounds, width, height, Math.ceilDiv(tiles, pieces));
    }

    private static double nanosFor(Graph graph, Rect tile) {
        Rect[] parts = graph.parts(tile);
        double nanos = 0;
        double bytes = 0;
        for (int i = 0; i < parts.length; i++) {
            Node node = graph.node(i);
            if (!(node instanceof Keep)) {
                int channels = node instanceof Planes planes ? planes.channels() : 1;
                double rows = (double) parts[i].height() * channels;
                double computed = isZipped(node) ? ZIPPED_COST * Math.ceil(rows / Zip.ROWS) * Zip.ROWS : rows;
                double area =
                        node instanceof Splat splat ? splat.needs(0, parts[i]).area() : parts[i].area();
                nanos += Cost.nanosPerPixel(node) * area * computed / rows + NANOS_PER_ROW * rows + NANOS_PER_NODE;
                if (node instanceof BilateralPass pass) {
                    nanos += WINDOW_NANOS * pass.needs(0, parts[i]).area() * channels;
                    nanos *= parts[i].width() > BILATERAL_COLUMNS ? 1.1 : 1;
                }
                bytes += rows * parts[i].width() * Float.BYTES;
            }
        }
        double misses = bytes > CACHE_BYTES ? 1.1 + 0.4 * Math.log(bytes / CACHE_BYTES) : 1 + 0.1 * bytes / CACHE_BYTES;
        return nanos * misses * Math.max(1, bytes / KEPT_BYTES);
    }

    private static boolean isZipped(Node node) {
        return (node instanceof Resample pass
                        && pass.axis() == Axis.X
                        && Passes.shuffling(pass).isEmpty())
                || (node instanceof Box box && box.axis() == Axis.X);
    }

    private int tilesAcross() {
        return Math.ceilDiv(bounds.width(), tileWidth);
    }

    private int tileCount() {
        return tilesAcross() * Math.ceilDiv(bounds.height(), tileHeight);
    }

    int pieces() {
        return Math.ceilDiv(tileCount(), tilesPerPiece);
    }

    List<Rect> tiles(int piece) {
        List<Rect> tiles = new ArrayList<>(tilesPerPiece);
        for (int i = piece * tilesPerPiece; i < Math.min(tileCount(), (piece + 1) * tilesPerPiece); i++) {
            Rect tile = new Rect(i % tilesAcross() * tileWidth, i / tilesAcross() * tileHeight, tileWidth, tileHeight);
            tiles.add(tile.intersection(bounds));
        }
        return tiles;
    }
}
