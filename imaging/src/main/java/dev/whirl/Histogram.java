package dev.whirl;

import dev.whirl.graph.Keep;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Summarize;
import dev.whirl.op.Canvas;
import dev.whirl.op.shared.Counting;
import java.lang.foreign.MemorySegment;

/**
 * How many pixels have each 8-bit level, in each of a picture's own channels. Deeper samples count as their nearest level,
 * and every pixel counts, whatever its alpha.
 */
public final class Histogram {
    /** The number of levels. */
    public static final int LEVELS = Summarize.LEVELS;

    private final long[][] counts;

    private Histogram(long[][] counts) {
        this.counts = counts;
    }

    /** Counts a picture's pixels. */
    public static Histogram of(Picture picture, Engine engine) {
        Pack graph = Keep.raw(Counting.bands(Canvas.of(picture).straight(), null));
        int channels = picture.layout().channels();
        float[] bands = new float[graph.height() * channels];
        engine.run(graph, Picture.wrap(1, graph.height(), graph.format(), MemorySegment.ofArray(bands)));
        long[][] counts = new long[channels][LEVELS];
        for (int c = 0; c < channels; c++) {
            for (int band = c; band < bands.length; band += LEVELS * channels) {
                for (int level = 0; level < LEVELS; level++) {
                    counts[c][level] += (int) bands[band + level * channels];
                }
            }
        }
        return new Histogram(counts);
    }

    /** The number of channels, in the order of {@link Layout}. */
    public int channels() {
        return counts.length;
    }

    /** A new array of one channel's counts, from level 0 up. */
    public long[] counts(int channel) {
        return counts[channel].clone();
    }
}
