package dev.whirl.graph;

import dev.whirl.Format;
import dev.whirl.Picture;
import java.util.List;

/** A picture that a graph reads. */
public record Input(Picture picture) implements Packed {
    @Override
    public int width() {
        return picture.width();
    }

    @Override
    public int height() {
        return picture.height();
    }

    @Override
    public Format format() {
        return picture.format();
    }

    @Override
    public List<Node> inputs() {
        return List.of();
    }
}
