package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_AAC;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_AC3;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_ALAC;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_AV1;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_EAC3;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_FLAC;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_MP3;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_OPUS;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_TRUEHD;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VORBIS;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VP8;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VP9;
import static org.bytedeco.ffmpeg.global.avcodec.FF_COMPLIANCE_NORMAL;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_rescale_ts;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_type;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_copy;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_from_context;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_WRITE;
import static org.bytedeco.ffmpeg.global.avformat.av_interleaved_write_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_write_trailer;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_output_context2;
import static org.bytedeco.ffmpeg.global.avformat.avformat_free_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_new_stream;
import static org.bytedeco.ffmpeg.global.avformat.avformat_query_codec;
import static org.bytedeco.ffmpeg.global.avformat.avformat_write_header;
import static org.bytedeco.ffmpeg.global.avformat.avio_close;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AV_OPT_SEARCH_CHILDREN;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;

import dev.whirl.video.flow.Container;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVRational;

/** Writes packets into one local file, in order of time. */
final class Muxer implements AutoCloseable {
    private static final Set<Integer> MP4_SOUND = Set.of(
            AV_CODEC_ID_AAC,
            AV_CODEC_ID_MP3,
            AV_CODEC_ID_AC3,
            AV_CODEC_ID_EAC3,
            AV_CODEC_ID_ALAC,
            AV_CODEC_ID_FLAC,
            AV_CODEC_ID_OPUS);
    /** FFmpeg has MOV tags for these, yet refuses to write them. */
    private static final Set<Integer> NOT_IN_MOV = Set.of(
            AV_CODEC_ID_AV1,
            AV_CODEC_ID_VP8,
            AV_CODEC_ID_VP9,
            AV_CODEC_ID_FLAC,
            AV_CODEC_ID_OPUS,
            AV_CODEC_ID_VORBIS,
            AV_CODEC_ID_TRUEHD);

    final AVFormatContext context = new AVFormatContext(null);
    final Container container;
    /** The start of every message about a failure. */
    final String cannotWrite;

    private final Path file;

    /** Prepares a file that messages call {@code name}. */
    Muxer(Path file, String name, Container container) throws IOException {
        this.file = file;
        this.container = container;
        this.cannotWrite = "cannot write " + name;
        String format =
                container == Container.MKV ? "matroska" : container.name().toLowerCase(Locale.ROOT);
        Av.check(avformat_alloc_output_context2(context, null, format, null), cannotWrite);
    }

    /** Whether the container can hold a codec, in a way that players understand. */
    boolean holds(int codec) {
        if (container == Container.MP4 && avcodec_get_type(codec) == AVMEDIA_TYPE_AUDIO) {
            return MP4_SOUND.contains(codec);
        }
        return avformat_query_codec(context.oformat(), codec, FF_COMPLIANCE_NORMAL) == 1
                && !(container == Container.MOV && NOT_IN_MOV.contains(codec));
    }

    /** Adds a stream for an open encoder. */
    AVStream add(AVCodecContext encoder) throws IOException {
        AVStream stream = avformat_new_stream(context, null).time_base(encoder.time_base());
        Av.check(avcodec_parameters_from_context(stream.codecpar(), encoder), cannotWrite);
        return stream;
    }

    /** Adds a stream for the packets of another file's. */
    AVStream addCopy(AVStream original) throws IOException {
        AVStream stream = avformat_new_stream(context, null).time_base(original.time_base());
        Av.check(avcodec_parameters_copy(stream.codecpar(), original.codecpar()), cannotWrite);
        stream.codecpar().codec_tag(0);
        return stream;
    }

    /** Gives a stream the language, name and role of another file's. */
    static void label(AVStream stream, AVStream original) {
        Map<String, String> labels = Av.entries(original.metadata());
        labels.keySet().retainAll(Set.of("language", "title", "filename", "mimetype"));
        stream.metadata(Av.dictionary(labels)).disposition(original.disposition());
    }

    /** Writes the header, after the last stream has been added. */
    void start() throws IOException {
        AVIOContext io = new AVIOContext(null);
        Av.check(avio_open(io, Av.url(file), AVIO_FLAG_WRITE), cannotWrite);
        context.pb(io);
        // MP4 states the delay of each track on this clock, whose default would round it to a millisecond.
        av_opt_set(context, "movie_timescale", "90000", AV_OPT_SEARCH_CHILDREN);
        Av.check(avformat_write_header(context, (AVDictionary) null), cannotWrite);
    }

    /** Writes a packet whose times count in {@code timeBase}, and empties it. */
    void write(AVPacket packet, AVRational timeBase, AVStream stream) throws IOException {
        av_packet_rescale_ts(packet, timeBase, stream.time_base());
        Av.check(
                av_interleaved_write_frame(
                        context, packet.stream_index(stream.index()).pos(-1)),
                cannotWrite);
    }

    void finish() throws IOException {
        Av.check(av_write_trailer(context), cannotWrite);
        Av.check(closeFile(), cannotWrite);
    }

    private int closeFile() {
        AVIOContext io = context.pb();
        context.pb(null);
        return avio_close(io);
    }

    @Override
    public void close() {
        closeFile();
        avformat_free_context(context);
    }
}
