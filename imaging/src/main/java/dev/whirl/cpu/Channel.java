package dev.whirl.cpu;

import dev.whirl.Layout;

/**
 * Where the samples of one channel lie in a row of bytes.
 *
 * @param stride the bytes from one sample to the next
 * @param shift 1 where each sample serves two pixels, otherwise 0
 */
record Channel(int plane, int offset, int stride, int shift) {
    /** A channel as full-size pixels see it. */
    static Channel of(Layout layout, int channel) {
        int plane = layout.planeOf(channel);
        return new Channel(plane, layout.offsetOf(channel), layout.samplesPerPixel(plane), layout.shiftX(plane));
    }

    /** As pixels of its own plane see it. */
    Channel unshifted() {
        return new Channel(plane, offset, stride, 0);
    }

    /** The place of a pixel's sample. */
    int at(int pixel) {
        return (pixel >> shift) * stride + offset;
    }

    /** The bytes that an even number of pixels take. */
    int span(int pixels) {
        return (pixels >> shift) * stride;
    }
}
