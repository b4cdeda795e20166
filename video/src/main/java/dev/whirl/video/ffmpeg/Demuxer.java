package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_ALL;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_DEFAULT;
import static org.bytedeco.ffmpeg.global.avformat.av_find_input_format;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entries_count;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entry;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;

import dev.whirl.engine.Workers;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.flow.Container;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** The packets of one local file. Its format is named, never probed, so no playlist or protocol can lead elsewhere. */
final class Demuxer implements AutoCloseable {
    final AVFormatContext context = new AVFormatContext(null);
    /** The start of every message about bad data. */
    final String damaged;
    /** When the earliest stream starts, in nanoseconds. Whatever comes before 0 only primes a decoder. */
    final long origin;

    private final String name;
    private final AVPacket packet = av_packet_alloc();

    /** Opens a file with every stream switched off. */
    private Demuxer(Path file, Container container) throws IOException {
        this.name = file.toString();
        this.damaged = Av.damaged(name);
        AVDictionary options = Av.dictionary(Map.of("protocol_whitelist", "file"));
        try {
            AVInputFormat format = av_find_input_format(container == Container.MP4 ? "mov" : "matroska");
            Av.check(avformat_open_input(context, Av.url(file), format, options), damaged);
            if (Truncation.isCutShort(file, container) || indexExceeds(Files.size(file))) {
                throw new IOException(name + " is cut short; get a complete copy");
            }
            for (AVStream stream : streams()) {
                if ((long) stream.codecpar().width() * stream.codecpar().height() > ClipInfo.MAX_PIXELS) {
                    throw new IOException(name + " has frames of more than " + ClipInfo.MAX_PIXELS + " pixels");
                }
            }
            Av.check(avformat_find_stream_info(context, (PointerPointer<?>) null), damaged);
            streams().forEach(stream -> stream.discard(AVDISCARD_ALL));
            this.origin = Math.max(0, context.start_time()) * 1000;
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        } finally {
            av_dict_free(options);
        }
    }

    /** Opens a file whose first bytes say what it is. */
    static Demuxer open(Path file) throws IOException {
        Container container = Container.of(file)
                .filter(kind -> kind != Container.Y4M)
                .orElseThrow(() -> new IOException(file + " is not an MP4, MOV, MKV or WebM file"));
        return new Demuxer(file, container);
    }

    private boolean indexExceeds(long fileSize) {
        return streams().stream()
                .map(stream -> avformat_index_get_entry(stream, avformat_index_get_entries_count(stream) - 1))
                .anyMatch(last -> last != null && last.pos() + last.size() > fileSize);
    }

    String name() {
        return name;
    }

    List<AVStream> streams() {
        return IntStream.range(0, context.nb_streams())
                .mapToObj(context::streams)
                .toList();
    }

    /** The stream of a type that a player would choose. Cover art does not count. */
    Optional<AVStream> best(int type) {
        return streams().stream()
                .filter(stream -> stream.codecpar().codec_type() == type
                        && (stream.disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0)
                .min(Comparator.comparing(stream -> (stream.disposition() & AV_DISPOSITION_DEFAULT) == 0));
    }

    /** A stream's timestamp in nanoseconds from the start of the file's earliest stream. */
    long nanos(long timestamp, AVStream stream) {
        return Av.toNanos(timestamp - ticks(0, stream), stream.time_base());
    }

    /** The inverse of {@link #nanos}. */
    long ticks(long nanos, AVStream stream) {
        return Av.toTicks(origin + nanos, stream.time_base());
    }

    /** The next packet of the streams that are switched on, valid until the one after; null at the end. */
    @Nullable
    AVPacket read() throws IOException {
        do {
            Workers.checkInterrupt(Thread.currentThread());
            av_packet_unref(packet);
            int result = av_read_frame(context, packet);
            if (result == AVERROR_EOF) {
                return null;
            }
            Av.check(result, damaged);
        } while (context.streams(packet.stream_index()).discard() == AVDISCARD_ALL);
        if ((packet.flags() & AV_PKT_FLAG_CORRUPT) != 0) {
            throw new IOException(damaged + "; get a complete copy");
        }
        return packet;
    }

    @Override
    public void close() {
        av_packet_free(packet);
        avformat_close_input(context);
    }
}
