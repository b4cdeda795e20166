package dev.whirl.video.ffmpeg;

import dev.whirl.video.Soundtrack;
import java.io.IOException;

/** One sound fading out while another fades in, with gains that add up to one. */
final class CrossFadedSound implements Samples {
    private final Samples first;
    private final Samples second;
    private final int channels;
    private final long start;
    private final long overlap;
    private long position;

    CrossFadedSound(Samples first, Samples second, Shape shape, Soundtrack.CrossFaded timing) {
        this.first = first;
        this.second = second;
        this.channels = shape.channels();
        this.start = shape.values(timing.start().toNanos());
        this.overlap = shape.values(timing.overlap().toNanos());
    }

    @Override
    public int read(float[] values, int from) throws IOException {
        long origin = position - from;
        position = origin + values.length;
        int fadeStart = Math.clamp(start - origin, from, values.length);
        int fadeEnd = Math.clamp(start + overlap - origin, from, values.length);
        float[] outgoing = new float[fadeEnd];
        first.read(outgoing, from);
        System.arraycopy(outgoing, from, values, from, fadeStart - from);
        int end = second.read(values, fadeStart);
        for (int i = fadeStart; i < fadeEnd; i++) {
            long elapsed = origin + i - start;
            float gain = (float) (elapsed - elapsed % channels) / overlap;
            values[i] = outgoing[i] + (values[i] - outgoing[i]) * gain;
        }
        return Math.max(end, fadeEnd);
    }

    @Override
    public void close() {
        first.close();
        second.close();
    }
}
