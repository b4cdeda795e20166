package dev.whirl.graph;

import dev.whirl.Rect;
import java.util.List;

/** Stored samples as floats. Pixel (x, y) takes subsampled chroma from (x / 2, y / 2). */
public record Unpack(Packed source, Coding coding) implements Planes {
    @Override
    public int width() {
        return source.width();
    }

    @Override
    public int height() {
        return source.height();
    }

    @Override
    public int channels() {
        return source.format().layout().channels();
    }

    @Override
    public List<Node> inputs() {
        return List.of(source);
    }

    @Override
    public Rect needs(int input, Rect part) {
        return part.alignedTo(source.format().layout()).intersection(bounds());
    }
}
