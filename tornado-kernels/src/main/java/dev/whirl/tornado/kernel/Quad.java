package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * The words of four neighbouring 8-bit pixels; any beyond the row are undefined. The surface may also
 * hold rows of one or three bytes a pixel; then the pixels start a multiple of four from its left edge.
 */
final class Quad {
    final int w0;
    final int w1;
    final int w2;
    final int w3;

    Quad(IntArray words, Surface source, int x, int y) {
        int samples = source.samples();
        long at = samples == 4
                ? source.at(x, y)
                : Index.of(source.rowStart(0, y - source.top) + ((x - source.left) >> 2) * samples);
        int first = words.get((int) at - Index.HEADER);
        int second = words.get((int) (at + 1) - Index.HEADER);
        int third = words.get((int) (at + 2) - Index.HEADER);
        int fourth = words.get((int) (at + 3) - Index.HEADER);
        if (samples == 3) {
            fourth = third >> 8;
            third = ((second >> 16) & 0xffff) | (third << 16);
            second = ((first >> 24) & 255) | (second << 8);
        } else if (samples == 1) {
            second = first >> 8;
            third = first >> 16;
            fourth = first >> 24;
        }
        w0 = first;
        w1 = second;
        w2 = third;
        w3 = fourth;
    }
}
