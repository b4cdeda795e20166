package dev.whirl.graph;

import dev.whirl.Rect;
import java.util.List;

/**
 * Reads a grid laid out as by {@link Splat}, with square cells, back at full size. Pixel (x, y) takes the trilinear value
 * at cell ((x + 0.5) / cell - 0.5, (y + 0.5) / cell - 0.5) and bin key / binWidth, each clamped to the grid.
 *
 * @param key one channel
 */
public record Slice(Planes key, Planes grid, int cell, int bins, float binWidth) implements Planes {
    @Override
    public int width() {
        return key.width();
    }

    @Override
    public int height() {
        return key.height();
    }

    @Override
    public int channels() {
        return grid.channels();
    }

    @Override
    public List<Node> inputs() {
        return List.of(key, grid);
    }

    @Override
    public Rect needs(int input, Rect part) {
        return input == 0
                ? part
                : Rect.between(
                                part.x() / cell - 1,
                                (part.y() / cell - 1) * bins,
                                part.right() / cell + 2,
                                (part.bottom() / cell + 2) * bins)
                        .intersection(grid.bounds());
    }
}
