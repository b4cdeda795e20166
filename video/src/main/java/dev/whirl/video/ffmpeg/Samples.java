package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.av_rescale;

import dev.whirl.video.flow.Container;
import java.io.IOException;
import java.util.Arrays;
import org.bytedeco.ffmpeg.avformat.AVStream;

/** Sound as interleaved floats, from the start of a clip. */
interface Samples extends AutoCloseable {
    Samples NONE = (values, from) -> {
        Arrays.fill(values, from, values.length, 0);
        return from;
    };

    /**
     * Fills an array from an index to its end, with silence once the sound has ended.
     *
     * @return the index at which the sound ended, or the array's length
     */
    int read(float[] values, int from) throws IOException;

    @Override
    default void close() {}

    /** A sample rate and a number of channels that the encoders take. */
    record Shape(int rate, int channels) {
        private static final int USUAL_RATE = 48_000;
        private static final int CD_RATE = 44_100;

        /** The shape nearest to a stream's. Opus, in WebM, has only one rate. */
        static Shape of(AVStream stream, Container container) {
            int channels = stream.codecpar().ch_layout().nb_channels();
            boolean cd = stream.codecpar().sample_rate() == CD_RATE && container != Container.WEBM;
            return new Shape(cd ? CD_RATE : USUAL_RATE, channels > 6 ? 8 : channels > 2 ? 6 : Math.max(1, channels));
        }

        Shape holding(Shape other) {
            return new Shape(Math.max(rate, other.rate), Math.max(channels, other.channels));
        }

        /** How many values, over all channels, last a time. */
        long values(long nanos) {
            return av_rescale(nanos, rate, Av.NANOS_PER_SECOND) * channels;
        }
    }
}
