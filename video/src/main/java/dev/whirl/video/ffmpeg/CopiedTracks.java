package dev.whirl.video.ffmpeg;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_DEFAULT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_AMBIENT_VIEWING_ENVIRONMENT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_CONTENT_LIGHT_LEVEL;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_MASTERING_DISPLAY_METADATA;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_ATTACHMENT;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_DATA;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_SUBTITLE;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_UNKNOWN;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_calloc;
import static org.bytedeco.ffmpeg.global.avutil.av_get_media_type_string;
import static org.bytedeco.ffmpeg.global.avutil.av_mallocz;

import dev.whirl.video.flow.Container;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVChapter;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.javacpp.PointerPointer;

/** Carries everything but the frames from one file into another: as it is where the container allows, and else converted. */
final class CopiedTracks implements Track {
    private static final Set<String> STALE_TAGS =
            Set.of("encoder", "ENCODER", "major_brand", "minor_version", "compatible_brands");

    private final Path file;
    private final Demuxer input;
    private final Muxer muxer;
    private final Map<Integer, Encoder.Output> routes = new HashMap<>();
    private final List<Track> sounds = new ArrayList<>();
    private final List<SubtitleConverter> subtitles = new ArrayList<>();
    private long reached = Long.MIN_VALUE;

    CopiedTracks(Path file, Muxer muxer) throws IOException {
        this.file = file;
        this.input = Demuxer.open(file);
        this.muxer = muxer;
    }

    /** Adds the streams, chapters and titles to the muxer, and returns a line for each stream that it cannot hold. */
    List<String> addStreams() throws IOException {
        Map<String, String> titles = Av.entries(input.context.metadata());
        titles.keySet().removeAll(STALE_TAGS);
        muxer.context.metadata(Av.dictionary(titles));
        copyChapters();
        int frames = input.best(AVMEDIA_TYPE_VIDEO).map(AVStream::index).orElse(-1);
        List<String> omissions = new ArrayList<>();
        for (AVStream stream : input.streams()) {
            int type = stream.codecpar().codec_type();
            if (stream.index() == frames) {
                describeVideo(muxer.context.streams(0), stream);
            } else if (type != AVMEDIA_TYPE_DATA && type != AVMEDIA_TYPE_UNKNOWN && !add(stream)) {
                omissions.add("stream " + stream.index() + " ("
                        + av_get_media_type_string(type).getString() + ", "
                        + avcodec_get_name(stream.codecpar().codec_id()).getString() + ") was left out: "
                        + (type == AVMEDIA_TYPE_VIDEO
                                ? "only the main video is kept"
                                : muxer.container + " cannot hold it"));
            }
        }
        return omissions;
    }

    private static void describeVideo(AVStream video, AVStream original) {
        Muxer.label(video, original);
        for (int type : List.of(
                AV_PKT_DATA_MASTERING_DISPLAY_METADATA,
                AV_PKT_DATA_CONTENT_LIGHT_LEVEL,
                AV_PKT_DATA_AMBIENT_VIEWING_ENVIRONMENT)) {
            Av.sideData(original, type).ifPresent(data -> Av.addSideData(video, type, data));
        }
    }

    private boolean add(AVStream stream) throws IOException {
        int type = stream.codecpar().codec_type();
        int codec = stream.codecpar().codec_id();
        AVStream added;
        if (type == AVMEDIA_TYPE_ATTACHMENT && muxer.container == Container.MKV) {
            added = muxer.addCopy(stream);
        } else if ((type == AVMEDIA_TYPE_AUDIO || type == AVMEDIA_TYPE_SUBTITLE) && muxer.holds(codec)) {
            added = muxer.addCopy(stream);
            route(stream, packet -> muxer.write(packet, stream.time_base(), added));
        } else if (type == AVMEDIA_TYPE_AUDIO && avcodec_find_decoder(codec) != null) {
            EncodedSound sound = EncodedSound.converted(muxer, file, stream);
            sounds.add(sound);
            added = sound.stream;
        } else if (SubtitleConverter.accepts(codec)) {
            SubtitleConverter converter = new SubtitleConverter(input, stream, muxer);
            subtitles.add(converter);
            added = converter.open();
            route(stream, packet -> converter.write(packet, added));
        } else {
            return false;
        }
        Muxer.label(added, stream);
        return true;
    }

    private void route(AVStream stream, Encoder.Output output) {
        routes.put(stream.discard(AVDISCARD_DEFAULT).index(), output);
    }

    /** The muxer frees the chapters, so they are in FFmpeg's own memory. */
    private void copyChapters() {
        int count = input.context.nb_chapters();
        PointerPointer<AVChapter> chapters = new PointerPointer<>(av_calloc(count, ADDRESS.byteSize()));
        for (int i = 0; i < count; i++) {
            AVChapter original = input.context.chapters(i);
            long shift = Av.toTicks(input.origin, original.time_base());
            chapters.put(
                    i,
                    new AVChapter(av_mallocz(original.sizeof()))
                            .id(original.id())
                            .time_base(original.time_base())
                            .start(Math.max(0, original.start() - shift))
                            .end(Math.max(0, original.end() - shift))
                            .metadata(Av.dictionary(Av.entries(original.metadata()))));
        }
        muxer.context.chapters(chapters).nb_chapters(count);
    }

    @Override
    public void writeUpTo(long nanos) throws IOException {
        for (Track sound : sounds) {
            sound.writeUpTo(nanos);
        }
        while (reached < nanos && !routes.isEmpty()) {
            AVPacket packet = input.read();
            if (packet == null) {
                reached = Long.MAX_VALUE;
            } else {
                AVStream stream = input.context.streams(packet.stream_index());
                long shift = input.ticks(0, stream);
                if (packet.pts() != AV_NOPTS_VALUE) {
                    reached = input.nanos(packet.pts(), stream);
                    packet.pts(packet.pts() - shift).dts(packet.pts());
                }
                Objects.requireNonNull(routes.get(stream.index())).accept(packet);
            }
        }
    }

    @Override
    public void close() {
        sounds.forEach(Track::close);
        subtitles.forEach(SubtitleConverter::close);
        input.close();
    }
}
