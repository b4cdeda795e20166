package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AV_CHANNEL_ORDER_UNSPEC;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLT;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.swresample.swr_alloc;
import static org.bytedeco.ffmpeg.global.swresample.swr_close;
import static org.bytedeco.ffmpeg.global.swresample.swr_convert_frame;
import static org.bytedeco.ffmpeg.global.swresample.swr_free;
import static org.bytedeco.ffmpeg.global.swresample.swr_get_delay;
import static org.bytedeco.ffmpeg.global.swresample.swr_is_initialized;

import dev.whirl.video.flow.Retimed;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVChannelLayout;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swresample.SwrContext;

/** One sound stream of a file, resampled, and padded or trimmed so that each sample falls at its own time. */
final class DecodedSound implements Samples {
    /** Containers round times, so less drift than this is not corrected. */
    private static final Duration SLACK = Duration.ofMillis(20);

    private final Demuxer input;
    private final AVStream stream;
    private final Decoder decoder;
    private final Shape shape;
    private final SwrContext resampler;
    private final AVFrame decoded;
    private final AVFrame resampled;
    private FloatBuffer ready = FloatBuffer.allocate(0);
    /** Values of silence to give before those that are ready or, if negative, values to drop. */
    private long gap;
    /** Values given, ready or due as silence. */
    private long position;

    private boolean ended;

    DecodedSound(Path file, int streamIndex, Shape shape) throws IOException {
        this.input = Demuxer.open(file);
        this.stream = input.context.streams(streamIndex);
        try {
            this.decoder = new Decoder(input, stream, 1);
        } catch (IOException e) {
            input.close();
            throw e;
        }
        this.shape = shape;
        this.resampler = swr_alloc();
        this.decoded = av_frame_alloc();
        this.resampled = av_frame_alloc();
    }

    @Override
    public int read(float[] values, int from) throws IOException {
        int at = from;
        while (at < values.length) {
            int count = (int) Math.min(values.length - at, gap > 0 ? gap : ready.remaining());
            if (gap > 0) {
                Arrays.fill(values, at, at + count, 0);
                gap -= count;
            } else if (count > 0) {
                ready.get(values, at, count);
            } else if (ended) {
                return NONE.read(values, at);
            } else {
                refill();
            }
            at += count;
        }
        return at;
    }

    private void refill() throws IOException {
        ended = !decoder.next(input, decoded);
        if (ended && swr_is_initialized(resampler) == 0) {
            return;
        }
        if (!ended) {
            align();
        }
        av_frame_unref(resampled);
        av_channel_layout_default(
                resampled.format(AV_SAMPLE_FMT_FLT).sample_rate(shape.rate()).ch_layout(), shape.channels());
        if (swr_convert_frame(resampler, resampled, ended ? null : decoded) < 0 && !ended) {
            swr_close(resampler); // The stream has changed its rate or channels.
            Av.check(swr_convert_frame(resampler, resampled, decoded), input.damaged);
        }
        int count = resampled.nb_samples() * shape.channels();
        if (count > 0) {
            int dropped = Math.clamp(-gap, 0, count);
            ready = Av.segment(resampled.data(0), (long) count * Float.BYTES)
                    .asByteBuffer()
                    .order(ByteOrder.nativeOrder())
                    .asFloatBuffer()
                    .position(dropped);
            gap += dropped;
            position += count - dropped;
        }
    }

    private void align() throws IOException {
        AVChannelLayout layout = decoded.ch_layout();
        if (layout.order() == AV_CHANNEL_ORDER_UNSPEC) {
            av_channel_layout_default(layout, layout.nb_channels());
        }
        if (decoded.best_effort_timestamp() == AV_NOPTS_VALUE) {
            return;
        }
        boolean started = swr_is_initialized(resampler) != 0;
        long held = started ? swr_get_delay(resampler, shape.rate()) * shape.channels() : 0;
        long drift = shape.values(input.nanos(decoded.best_effort_timestamp(), stream)) - position - held;
        if (drift > shape.values(Retimed.LONGEST_GAP.toNanos())) {
            throw new IOException(input.damaged + ": its sound stops for more than an hour");
        }
        if (!started || Math.abs(drift) > shape.values(SLACK.toNanos())) {
            gap = drift;
            position += Math.max(0, drift);
        }
    }

    @Override
    public void close() {
        av_frame_free(resampled);
        av_frame_free(decoded);
        swr_free(resampler);
        decoder.close();
        input.close();
    }
}
