package dev.whirl.graph;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * Its source, computed once and whole rather than again for each tile that reads it. For small values that are dear to
 * compute or read from everywhere: tables, histograms, coarse grids.
 */
public record Keep(Planes source) implements SameSize {
    private static final List<Layout> BY_CHANNELS = List.of(Layout.GRAY, Layout.GRAY_ALPHA, Layout.RGB, Layout.RGBA);

    /** A constant table; {@code values} holds the channels of each entry together, row by row, and is not copied. */
    public static Keep table(int width, int height, int channels, float[] values) {
        Picture picture = Picture.wrap(width, height, rawFormat(channels), MemorySegment.ofArray(values));
        return new Keep(new Unpack(new Input(picture), Coding.RAW));
    }

    /** Planes as a float picture that holds their very values: the way to read counts back from an engine. */
    public static Pack raw(Planes planes) {
        return new Pack(planes, rawFormat(planes.channels()), Coding.RAW);
    }

    private static Format rawFormat(int channels) {
        return Format.of(BY_CHANNELS.get(channels - 1), Depth.F32);
    }

    @Override
    public int reachX() {
        return 0;
    }

    @Override
    public int reachY() {
        return 0;
    }
}
