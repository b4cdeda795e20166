package dev.whirl.video.ffmpeg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_new;
import static org.bytedeco.ffmpeg.global.avformat.avformat_version;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_iterate;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_rescale;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;

import dev.whirl.video.Ratio;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVDictionaryEntry;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** What every user of FFmpeg's libraries needs: errors, times and dictionaries. */
public final class Av {
    static final long NANOS_PER_SECOND = 1_000_000_000;

    static {
        av_log_set_level(AV_LOG_QUIET);
    }

    private Av() {}

    /** Loads the libraries, and silences their log. */
    public static void load() {
        avformat_version();
    }

    /** Returns a result that is not an error code, and else throws, saying what failed and why. */
    static int check(int result, String failure) throws IOException {
        if (result < 0) {
            throw new IOException(failure + ": " + describe(result));
        }
        return result;
    }

    /** The start of every message about bad data in something. */
    static String damaged(String name) {
        return name + " is damaged or cut short";
    }

    static String describe(int error) {
        byte[] text = new byte[128];
        av_strerror(error, text, text.length);
        return new String(text, UTF_8).split("\0", -1)[0];
    }

    /** Whether a codec's result means that it has nothing to give now. */
    static boolean isDry(int result) {
        return result == AVERROR_EAGAIN() || result == AVERROR_EOF;
    }

    static long toNanos(long ticks, AVRational timeBase) {
        return av_rescale(ticks, timeBase.num() * NANOS_PER_SECOND, timeBase.den());
    }

    static long toTicks(long nanos, AVRational timeBase) {
        return av_rescale(nanos, timeBase.den(), timeBase.num() * NANOS_PER_SECOND);
    }

    static Optional<Ratio> ratio(AVRational fraction) {
        return fraction.num() > 0 && fraction.den() > 0
                ? Optional.of(new Ratio(fraction.num(), fraction.den()))
                : Optional.empty();
    }

    static void set(AVRational fraction, Ratio value) {
        fraction.num(value.numerator()).den(value.denominator());
    }

    /** A new dictionary, which the caller frees or hands over. */
    static AVDictionary dictionary(Map<String, String> entries) {
        AVDictionary dictionary = new AVDictionary((Pointer) null);
        entries.forEach((key, value) -> av_dict_set(dictionary, key, value, 0));
        return dictionary;
    }

    static Map<String, String> entries(@Nullable AVDictionary dictionary) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (AVDictionaryEntry entry = av_dict_iterate(dictionary, null);
                entry != null;
                entry = av_dict_iterate(dictionary, entry)) {
            entries.put(entry.key().getString(UTF_8), entry.value().getString(UTF_8));
        }
        return entries;
    }

    /** The name that makes FFmpeg open this local file, whatever protocol the path itself may resemble. */
    static String url(Path file) {
        return "file:" + file.toAbsolutePath();
    }

    /** Native memory, for as long as its owner keeps it. */
    @SuppressWarnings("restricted")
    static MemorySegment segment(Pointer start, long bytes) {
        return MemorySegment.ofAddress(start.address()).reinterpret(bytes);
    }

    /** A pointer to the start of native memory. */
    static BytePointer pointer(MemorySegment memory) {
        return new BytePointer().position(memory.address()).getPointer(0);
    }

    /** Gives a stream a copy of some side data, in place of any of that type. */
    static void addSideData(AVStream stream, int type, MemorySegment data) {
        AVCodecParameters parameters = stream.codecpar();
        AVPacketSideData list = new AVPacketSideData(parameters.coded_side_data());
        int[] count = {parameters.nb_coded_side_data()};
        segment(av_packet_side_data_new(list, count, type, data.byteSize(), 0).data(), data.byteSize())
                .copyFrom(data);
        parameters.coded_side_data(list).nb_coded_side_data(count[0]);
    }

    /** A stream's side data of a type, if there is any. */
    static Optional<MemorySegment> sideData(AVStream stream, int type) {
        AVCodecParameters parameters = stream.codecpar();
        return Optional.ofNullable(
                        av_packet_side_data_get(parameters.coded_side_data(), parameters.nb_coded_side_data(), type))
                .map(found -> segment(found.data(), found.size()));
    }
}
