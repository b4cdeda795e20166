package dev.whirl.graph;

import dev.whirl.Rect;

/** Stored samples as floats. Pixel (x, y) takes subsampled chroma from (x / 2, y / 2). */
public record Unpack(Packed source, Coding coding) implements Planes, Derived {
    @Override
    public int channels() {
        return source.format().layout().channels();
    }

    @Override
    public Rect needs(int input, Rect part) {
        return part.alignedTo(source.format().layout()).intersection(bounds());
    }
}
