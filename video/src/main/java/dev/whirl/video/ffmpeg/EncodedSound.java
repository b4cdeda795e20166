package dev.whirl.video.ffmpeg;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLT;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLTP;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;

import dev.whirl.video.Ratio;
import dev.whirl.video.Soundtrack;
import dev.whirl.video.flow.Container;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Encodes sound that cannot be copied: as Opus in WebM, and as AAC elsewhere. */
final class EncodedSound implements Track {
    private static final int BITS_PER_CHANNEL = 96_000;

    final AVStream stream;

    private final Muxer muxer;
    private final Samples samples;
    private final Samples.Shape shape;
    private final long leastValues;
    private final Encoder encoder;
    private final AVFrame frame;
    private final float[] values;
    private long position;
    private boolean ended;

    /** Takes over {@code samples}, which are padded with silence to last at least {@code least}. */
    EncodedSound(Muxer muxer, Samples samples, Samples.Shape shape, Duration least) throws IOException {
        boolean opus = muxer.container == Container.WEBM;
        this.muxer = muxer;
        this.samples = samples;
        this.shape = shape;
        this.leastValues = shape.values(least.toNanos());
        this.encoder = Encoder.named(opus ? "libopus" : "aac");
        this.frame = av_frame_alloc();
        AVCodecContext context = encoder.context
                .sample_fmt(opus ? AV_SAMPLE_FMT_FLT : AV_SAMPLE_FMT_FLTP)
                .sample_rate(shape.rate())
                .bit_rate((long) BITS_PER_CHANNEL * shape.channels());
        av_channel_layout_default(context.ch_layout(), shape.channels());
        Av.set(context.time_base(), new Ratio(1, shape.rate()));
        try {
            encoder.open();
            this.stream = muxer.add(context);
        } catch (IOException e) {
            close();
            throw e;
        }
        this.values = new float[context.frame_size() * shape.channels()];
    }

    /** One stream of a file. */
    static EncodedSound converted(Muxer muxer, Path file, AVStream original) throws IOException {
        Samples.Shape shape = Samples.Shape.of(original, muxer.container);
        return new EncodedSound(muxer, new DecodedSound(file, original.index(), shape), shape, Duration.ZERO);
    }

    /** An audible soundtrack, with the highest rate and the most channels of its parts. */
    static EncodedSound mixed(Muxer muxer, Soundtrack sound, Duration length) throws IOException {
        Map<Path, Integer> streams = new HashMap<>();
        Samples.Shape shape = survey(sound, muxer.container, streams);
        return new EncodedSound(muxer, open(sound, shape, streams), shape, length);
    }

    /** Notes each file's main sound stream, and returns a shape that holds them all. */
    private static Samples.Shape survey(Soundtrack sound, Container container, Map<Path, Integer> streams)
            throws IOException {
        if (sound instanceof Soundtrack.CrossFaded both) {
            return survey(both.first(), container, streams).holding(survey(both.second(), container, streams));
        }
        if (sound instanceof Soundtrack.Copied(Path file, boolean audible) && audible) {
            try (Demuxer input = Demuxer.open(file)) {
                AVStream main =
                        input.best(AVMEDIA_TYPE_AUDIO).orElseThrow(() -> new IOException(file + " has no sound"));
                streams.put(file, main.index());
                return Samples.Shape.of(main, container);
            }
        }
        return new Samples.Shape(0, 0);
    }

    private static Samples open(Soundtrack sound, Samples.Shape shape, Map<Path, Integer> streams) throws IOException {
        if (sound instanceof Soundtrack.CrossFaded both) {
            Samples first = open(both.first(), shape, streams);
            try {
                return new CrossFadedSound(first, open(both.second(), shape, streams), shape, both);
            } catch (IOException e) {
                first.close();
                throw e;
            }
        }
        return sound instanceof Soundtrack.Copied(Path file, boolean audible) && audible
                ? new DecodedSound(file, Objects.requireNonNull(streams.get(file)), shape)
                : Samples.NONE;
    }

    @Override
    public void writeUpTo(long nanos) throws IOException {
        while (!ended && position < shape.values(nanos)) {
            int count = Math.clamp(leastValues - position, samples.read(values, 0), values.length);
            if (count > 0) {
                stage(count / shape.channels());
                encoder.encode(frame, this::mux);
                position += count;
            }
            ended = count < values.length;
            if (ended) {
                encoder.encode(null, this::mux);
            }
        }
    }

    private void stage(int length) throws IOException {
        int channels = shape.channels();
        av_frame_unref(frame);
        frame.format(encoder.context.sample_fmt())
                .sample_rate(shape.rate())
                .nb_samples(length)
                .pts(position / channels);
        av_channel_layout_default(frame.ch_layout(), channels);
        Av.check(av_frame_get_buffer(frame, 0), muxer.cannotWrite);
        int planes = frame.format() == AV_SAMPLE_FMT_FLTP ? channels : 1;
        int perPlane = length * channels / planes;
        for (int p = 0; p < planes; p++) {
            MemorySegment plane = Av.segment(frame.data(p), (long) perPlane * Float.BYTES);
            for (int i = 0; i < perPlane; i++) {
                plane.setAtIndex(JAVA_FLOAT, i, values[i * planes + p]);
            }
        }
    }

    private void mux(AVPacket packet) throws IOException {
        muxer.write(packet, encoder.context.time_base(), stream);
    }

    @Override
    public void close() {
        av_frame_free(frame);
        encoder.close();
        samples.close();
    }
}
