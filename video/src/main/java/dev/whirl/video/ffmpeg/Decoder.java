package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_DEFAULT;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;

import dev.whirl.video.ClipInfo;
import java.io.IOException;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** Decodes one stream. */
final class Decoder implements AutoCloseable {
    final AVCodecContext context;

    private final String damaged;
    private boolean ended;

    /** Opens a decoder for a stream of a file, and switches the stream on. */
    Decoder(Demuxer input, AVStream stream, int threads) throws IOException {
        this(stream.codecpar(), input.name(), threads);
        context.pkt_timebase(stream.time_base());
        stream.discard(AVDISCARD_DEFAULT);
    }

    /** Opens a decoder on a number of threads, 0 for all cores, for data that messages call {@code name}. */
    Decoder(AVCodecParameters parameters, String name, int threads) throws IOException {
        AVCodec codec = avcodec_find_decoder(parameters.codec_id());
        if (codec == null) {
            throw new IOException(name + " uses the codec "
                    + avcodec_get_name(parameters.codec_id()).getString() + ", which Whirl cannot decode; convert it");
        }
        this.damaged = Av.damaged(name);
        this.context = avcodec_alloc_context3(codec);
        try {
            Av.check(avcodec_parameters_to_context(context, parameters), damaged);
            context.thread_count(threads).max_pixels(ClipInfo.MAX_PIXELS);
            Av.check(avcodec_open2(context, codec, (AVDictionary) null), damaged);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Gives the decoder a packet, or null after the last. */
    void send(@Nullable AVPacket packet) throws IOException {
        if (packet == null || packet.size() > 0) {
            Av.check(avcodec_send_packet(context, packet), damaged);
        }
    }

    /** Fills a frame if one is ready. */
    boolean receive(AVFrame frame) throws IOException {
        int result = avcodec_receive_frame(context, frame);
        if (Av.isDry(result)) {
            return false;
        }
        Av.check(result, damaged);
        if (frame.decode_error_flags() != 0) {
            throw new IOException(damaged + ": a frame does not decode");
        }
        return true;
    }

    /** Fills a frame from a demuxer that has only this stream switched on; false after the last. */
    boolean next(Demuxer input, AVFrame frame) throws IOException {
        while (!receive(frame)) {
            if (ended) {
                return false;
            }
            AVPacket packet = input.read();
            ended = packet == null;
            send(packet);
        }
        return true;
    }

    /** Forgets everything, after the demuxer has jumped. */
    void reset() {
        avcodec_flush_buffers(context);
        ended = false;
    }

    @Override
    public void close() {
        avcodec_free_context(context);
    }
}
