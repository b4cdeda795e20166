package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_GLOBAL_HEADER;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;
import static org.bytedeco.ffmpeg.global.avutil.AV_OPT_SEARCH_CHILDREN;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;

import dev.whirl.engine.Workers;
import java.io.IOException;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** Encodes frames of pixels or of sound. Set up its context, then {@link #open} it. */
final class Encoder implements AutoCloseable {
    /** Takes each packet as it is made. */
    @FunctionalInterface
    interface Output {
        void accept(AVPacket packet) throws IOException;
    }

    final AVCodecContext context;

    private final AVCodec codec;
    private final String name;
    private final AVPacket packet = av_packet_alloc();

    Encoder(AVCodec codec) {
        this.codec = codec;
        this.name = codec.name().getString();
        this.context = avcodec_alloc_context3(codec).thread_count(0).flags(AV_CODEC_FLAG_GLOBAL_HEADER);
    }

    static Encoder named(String name) throws IOException {
        AVCodec codec = avcodec_find_encoder_by_name(name);
        if (codec == null) {
            throw new IOException("this build of FFmpeg has no " + name + " encoder");
        }
        return new Encoder(codec);
    }

    /**
     * Sets one of FFmpeg's options.
     *
     * @throws IllegalArgumentException if the encoder has no such option, or refuses the value
     */
    void set(String key, String value) {
        int result = av_opt_set(context, key, value, AV_OPT_SEARCH_CHILDREN);
        if (result < 0) {
            throw new IllegalArgumentException(
                    "the encoder " + name + " does not take " + key + "=" + value + ": " + Av.describe(result));
        }
    }

    void open() throws IOException {
        Av.check(avcodec_open2(context, codec, (AVDictionary) null), "the encoder " + name + " did not start");
    }

    /** Encodes a frame or, given null, whatever is still held back. */
    void encode(@Nullable AVFrame frame, Output output) throws IOException {
        Av.check(feed(frame, output), "the encoder " + name + " failed");
    }

    /** As {@link #encode}, but false if the encoder fails. */
    boolean offer(AVFrame frame, Output output) throws IOException {
        return feed(frame, output) >= 0;
    }

    private int feed(@Nullable AVFrame frame, Output output) throws IOException {
        int result = avcodec_send_frame(context, frame);
        while (result >= 0) {
            result = avcodec_receive_packet(context, packet);
            if (Av.isDry(result)) {
                return 0;
            }
            if (result >= 0) {
                output.accept(packet);
                Workers.checkInterrupt(Thread.currentThread());
            }
        }
        return result;
    }

    @Override
    public void close() {
        av_packet_free(packet);
        avcodec_free_context(context);
    }

    @Override
    public String toString() {
        return name;
    }
}
