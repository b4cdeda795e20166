package dev.whirl.graph;

import dev.whirl.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A histogram of each cell of a picture. Column i is the i-th cell across; row j·bins + k is bin k of the j-th cell down.
 * A pixel falls in the bin nearest to key / binWidth, clamped to the bins.
 *
 * <p>Without values, each channel counts the pixels by that channel of the key; counts are exact up to 2^24 a cell. With
 * values, the key has one channel, and each channel sums that channel of the values.
 */
public record Splat(Planes key, @Nullable Planes values, int cellWidth, int cellHeight, int bins, float binWidth)
        implements Planes {
    public Splat {
        if (values != null && (key.channels() != 1 || !values.bounds().equals(key.bounds()))) {
            throw new IllegalArgumentException("summed values need a key of one channel and their own size");
        }
    }

    @Override
    public int width() {
        return Math.ceilDiv(key.width(), cellWidth);
    }

    @Override
    public int height() {
        return Math.ceilDiv(key.height(), cellHeight) * bins;
    }

    @Override
    public int channels() {
        return (values == null ? key : values).channels();
    }

    @Override
    public List<Node> inputs() {
        return values == null ? List.of(key) : List.of(key, values);
    }

    @Override
    public Rect needs(int input, Rect part) {
        return Rect.between(
                        part.x() * cellWidth,
                        part.y() / bins * cellHeight,
                        part.right() * cellWidth,
                        Math.ceilDiv(part.bottom(), bins) * cellHeight)
                .intersection(key.bounds());
    }
}
