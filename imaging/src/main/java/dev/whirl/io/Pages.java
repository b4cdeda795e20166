package dev.whirl.io;

import java.io.IOException;

/** Still pictures that share their metadata. */
record Pages(long pixels, int count, Header header, Painter painter) implements Decoder {
    @Override
    public Frame read(int index) throws IOException {
        return Frame.still(header.finish(painter.paint(index)));
    }
}
