package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avformat.av_guess_frame_rate;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_sample_aspect_ratio;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entries_count;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entry;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_CENTER;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_TOPLEFT;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;

import dev.whirl.Format;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Ratio;
import dev.whirl.video.Soundtrack;
import dev.whirl.video.Tags;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avformat.AVIndexEntry;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Gathers a {@link ClipInfo} from a video stream and its first frame. */
final class StreamFacts {
    private static final Ratio RATE_IF_UNKNOWN = Ratio.of(30);
    private static final int COARSEST_CLOCK = 1000;
    private static final Pattern CLOCK_TIME = Pattern.compile("(\\d{1,4}):(\\d\\d):(\\d\\d\\.\\d{1,9})");

    private StreamFacts() {}

    static ClipInfo of(Path file, Demuxer input, AVStream stream, AVFrame first, Framing framing, Format format) {
        Ratio aspect = Av.ratio(av_guess_sample_aspect_ratio(input.context, stream, first))
                .orElse(Ratio.ONE);
        Tags.Siting siting = switch (first.chroma_location()) {
            case AVCHROMA_LOC_CENTER -> Tags.Siting.CENTER;
            case AVCHROMA_LOC_TOPLEFT -> Tags.Siting.TOP_LEFT;
            default -> Tags.Siting.LEFT;
        };
        Tags.Scan order = (first.flags() & AVFrame.AV_FRAME_FLAG_TOP_FIELD_FIRST) == 0
                ? Tags.Scan.BOTTOM_FIRST
                : Tags.Scan.TOP_FIRST;
        Tags.Scan scan = (first.flags() & AVFrame.AV_FRAME_FLAG_INTERLACED) == 0 ? Tags.Scan.PROGRESSIVE : order;
        return new ClipInfo(
                framing.width(),
                framing.height(),
                format,
                rate(input, stream, first),
                stream.time_base().den(),
                duration(input, stream),
                frames(stream),
                new Tags(
                        framing.transposed() ? aspect.inverse() : aspect,
                        first.color_primaries(),
                        first.color_trc(),
                        siting,
                        scan),
                new Soundtrack.Copied(file, input.best(AVMEDIA_TYPE_AUDIO).isPresent()));
    }

    /** For irregular times, as a browser records them, FFmpeg guesses the rate of the clock itself. */
    private static Ratio rate(Demuxer input, AVStream stream, AVFrame first) {
        return Stream.of(av_guess_frame_rate(input.context, stream, first), stream.avg_frame_rate())
                .flatMap(rate -> Av.ratio(rate).stream())
                .filter(rate -> rate.value() < COARSEST_CLOCK)
                .findFirst()
                .orElse(RATE_IF_UNKNOWN);
    }

    /** MP4 gives each stream a length. Matroska has one for the whole file, and often a tag with each stream's end. */
    private static Optional<Duration> duration(Demuxer input, AVStream stream) {
        Matcher tag = CLOCK_TIME.matcher(Av.entries(stream.metadata()).getOrDefault("DURATION", ""));
        long end;
        if (stream.duration() > 0 && stream.start_time() != AV_NOPTS_VALUE) {
            end = stream.start_time() + stream.duration();
        } else if (input.context.duration() > 0) {
            long whole = input.context.duration() * 1000;
            long tagged = tag.matches()
                    ? Duration.parse(tag.replaceFirst("PT$1H$2M$3S")).toNanos()
                    : whole;
            end = Av.toTicks(Math.min(tagged, whole), stream.time_base());
        } else {
            return Optional.empty();
        }
        return Optional.of(Duration.ofNanos(input.nanos(end, stream))).filter(Duration::isPositive);
    }

    /** Only MP4 counts its frames, and that count includes those that an edit list hides. */
    private static OptionalLong frames(AVStream stream) {
        return stream.nb_frames() == 0
                ? OptionalLong.empty()
                : OptionalLong.of(IntStream.range(0, avformat_index_get_entries_count(stream))
                        .filter(i ->
                                (avformat_index_get_entry(stream, i).flags() & AVIndexEntry.AVINDEX_DISCARD_FRAME) == 0)
                        .count());
    }
}
