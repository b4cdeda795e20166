package dev.whirl.video.ffmpeg;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_DEFAULT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_SUBRIP;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.av_new_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avformat.avformat_new_stream;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_SUBTITLE;

import dev.whirl.video.flow.Container;
import dev.whirl.video.flow.Natives;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;

/** Adds to a movie what Whirl's own sink cannot make up, and looks inside one. */
public final class Movies {
    public static final int RATE = 48_000;
    private static final Samples.Shape MONO = new Samples.Shape(RATE, 1);

    private Movies() {}

    /** Adds streams before the header is written, and returns what writes their packets. */
    private interface Extra {
        Track add(Muxer muxer) throws IOException;
    }

    private static Path remux(Path in, Path out, Extra extra) throws IOException {
        Natives.load();
        try (Demuxer input = Demuxer.open(in);
                Muxer muxer =
                        new Muxer(out, out.toString(), Container.named(out).orElseThrow())) {
            for (AVStream stream : input.streams()) {
                muxer.addCopy(stream.discard(AVDISCARD_DEFAULT))
                        .avg_frame_rate(stream.avg_frame_rate())
                        .sample_aspect_ratio(stream.sample_aspect_ratio());
            }
            try (Track track = extra.add(muxer)) {
                muxer.start();
                for (AVPacket packet = input.read(); packet != null; packet = input.read()) {
                    muxer.write(
                            packet,
                            input.context.streams(packet.stream_index()).time_base(),
                            muxer.context.streams(packet.stream_index()));
                }
                if (track != null) {
                    track.writeUpTo(Long.MAX_VALUE);
                }
                muxer.finish();
            }
        }
        return out;
    }

    /** Adds silence and then, between two times in seconds, a 500 Hz tone. */
    public static Path withTone(Path in, Path out, double start, double end, double amplitude) throws IOException {
        int[] position = {0};
        Samples tone = (values, from) -> {
            int count = Math.clamp(Math.round(end * RATE) - position[0], 0, values.length);
            for (int i = 0; i < count; i++) {
                double time = position[0]++ / (double) RATE;
                values[i] = time < start ? 0 : (float) (amplitude * Math.sin(2 * Math.PI * 500 * time));
            }
            return count;
        };
        return remux(in, out, muxer -> new EncodedSound(muxer, tone, MONO, Duration.ZERO));
    }

    /** Tags the video with the corner of a display matrix. */
    public static Path withMatrix(Path in, Path out, int a, int b, int c, int d) throws IOException {
        return withSideData(
                in, out, AV_PKT_DATA_DISPLAYMATRIX, a << 16, b << 16, 0, c << 16, d << 16, 0, 0, 0, 1 << 30);
    }

    public static Path withSideData(Path in, Path out, int type, int... values) throws IOException {
        return remux(in, out, muxer -> {
            Av.addSideData(muxer.context.streams(0), type, MemorySegment.ofArray(values));
            return null;
        });
    }

    /** The side data of a type on the video. */
    public static int[] sideData(Path file, int type) throws IOException {
        try (Demuxer input = Demuxer.open(file)) {
            return Av.sideData(input.context.streams(0), type)
                    .map(data -> data.toArray(JAVA_INT))
                    .orElse(new int[0]);
        }
    }

    /** Adds a title, and one French subtitle at 0.2 s, to a Matroska file. */
    public static Path withSubtitle(Path in, Path out, String text) throws IOException {
        return remux(in, out, muxer -> {
            muxer.context.metadata(Av.dictionary(Map.of("title", text)));
            AVStream stream =
                    avformat_new_stream(muxer.context, null).metadata(Av.dictionary(Map.of("language", "fra")));
            stream.codecpar().codec_type(AVMEDIA_TYPE_SUBTITLE).codec_id(AV_CODEC_ID_SUBRIP);
            return new Track() {
                @Override
                public void writeUpTo(long nanos) throws IOException {
                    byte[] bytes = text.getBytes(UTF_8);
                    AVPacket packet = av_packet_alloc();
                    av_new_packet(packet, bytes.length);
                    packet.data().put(bytes);
                    muxer.write(packet.pts(200).dts(200).duration(100), stream.time_base(), stream);
                    av_packet_free(packet);
                }

                @Override
                public void close() {}
            };
        });
    }

    /** The codec of each stream. */
    public static List<String> codecs(Path file) throws IOException {
        try (Demuxer input = Demuxer.open(file)) {
            return input.streams().stream()
                    .map(stream ->
                            avcodec_get_name(stream.codecpar().codec_id()).getString())
                    .toList();
        }
    }

    /** A tag of a stream or, given -1, of the file. */
    public static String tag(Path file, int stream, String key) throws IOException {
        try (Demuxer input = Demuxer.open(file)) {
            return Av.entries(
                            stream < 0
                                    ? input.context.metadata()
                                    : input.context.streams(stream).metadata())
                    .get(key);
        }
    }

    /** Each packet of a stream, as its time in milliseconds, a colon and its bytes, one character each. */
    public static List<String> packets(Path file, int index) throws IOException {
        try (Demuxer input = Demuxer.open(file)) {
            AVStream stream = input.context.streams(index).discard(AVDISCARD_DEFAULT);
            List<String> packets = new ArrayList<>();
            for (AVPacket packet = input.read(); packet != null; packet = input.read()) {
                packets.add(Math.round(input.nanos(packet.pts(), stream) / 1e6) + ":"
                        + new String(Av.segment(packet.data(), packet.size()).toArray(JAVA_BYTE), ISO_8859_1));
            }
            return packets;
        }
    }

    /** The first 30 s of stream 1, in mono. */
    public static float[] sound(Path file) throws IOException {
        try (Samples samples = new DecodedSound(file, 1, MONO)) {
            float[] values = new float[30 * RATE];
            return Arrays.copyOf(values, samples.read(values, 0));
        }
    }

    /** The amplitude of a tone around a time in seconds. */
    public static double amplitude(float[] sound, double time) {
        int middle = (int) (time * RATE);
        return Math.sqrt(2
                * IntStream.range(middle - 480, middle + 480)
                        .mapToDouble(i -> sound[i] * sound[i])
                        .average()
                        .orElseThrow());
    }

    /** When, in seconds, a sound first becomes loud. */
    public static double onset(float[] sound) {
        return IntStream.range(0, sound.length)
                        .filter(i -> Math.abs(sound[i]) > 0.2)
                        .findFirst()
                        .orElseThrow()
                / (double) RATE;
    }
}
