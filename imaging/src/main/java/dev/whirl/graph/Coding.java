package dev.whirl.graph;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Range;

/** How stored samples relate to the values in {@link Planes}: value = sample * scale + bias. */
public enum Coding {
    /** Values are 8-bit levels, and alpha is straight. */
    STRAIGHT,
    /** Values are 8-bit levels, with colour multiplied by alpha / 255. The samples themselves are straight. */
    PREMULTIPLIED,
    /** Values are the samples themselves: counts and tables. */
    RAW;

    public float scale(Format format) {
        Depth depth = format.depth();
        if (this == RAW) {
            return 1;
        }
        boolean shifted = format.range() == Range.LIMITED && depth != Depth.F32;
        return shifted ? 1f / (1 << (depth.bits() - 8)) : 255f / depth.white();
    }

    /** Not zero only for deep full-range chroma, whose middle sample must land on level 128. */
    public float bias(Format format, int channel) {
        boolean chroma = this != RAW && format.layout().isYuv() && channel > 0 && format.depth() != Depth.F32;
        return chroma ? 128 - (1 << (format.depth().bits() - 1)) * scale(format) : 0;
    }
}
