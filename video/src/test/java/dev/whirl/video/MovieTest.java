package dev.whirl.video;

import static dev.whirl.video.TestClips.LOSSLESS;
import static dev.whirl.video.TestClips.REPLACE;
import static dev.whirl.video.TestClips.YUV;
import static dev.whirl.video.TestClips.corpus;
import static dev.whirl.video.TestClips.counting;
import static dev.whirl.video.TestClips.difference;
import static dev.whirl.video.TestClips.filter;
import static dev.whirl.video.TestClips.flat;
import static dev.whirl.video.TestClips.info;
import static dev.whirl.video.TestClips.names;
import static dev.whirl.video.TestClips.noise;
import static dev.whirl.video.TestClips.numberOf;
import static dev.whirl.video.TestClips.numbered;
import static dev.whirl.video.TestClips.numbers;
import static dev.whirl.video.TestClips.read;
import static dev.whirl.video.TestClips.repeated;
import static dev.whirl.video.TestClips.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_CONTENT_LIGHT_LEVEL;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_FRAME_CROPPING;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Range;
import dev.whirl.Rect;
import dev.whirl.YuvMatrix;
import dev.whirl.video.TestClips.Shot;
import dev.whirl.video.ffmpeg.Movies;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Filtering MP4, MOV, MKV and WebM keeps everything but what the pipeline changes. */
final class MovieTest {
    @TempDir
    Path folder;

    private Path file(String name) {
        return folder.resolve(name);
    }

    @ParameterizedTest
    @CsvSource({"mp4,h264,aac", "mov,h264,aac", "mkv,h264,aac", "webm,vp9,opus"})
    void soundStaysInStep(String extension, String video, String audio) throws IOException {
        Path in = Movies.withTone(counting(file("mute.mp4"), 25, REPLACE), file("in.mp4"), 0.4, 1, 0.5);
        Path out = file("out." + extension);
        assertThat(filter(in, out, "blur=1", REPLACE).omissions()).isEmpty();
        List<Shot> shots = read(out);
        float[] sound = Movies.sound(out);
        assertThat(Movies.codecs(out)).containsExactly(video, audio);
        assertThat(numbers(shots)).isEqualTo(IntStream.range(0, 25).boxed().toList());
        assertThat(Movies.onset(sound)).isCloseTo(shots.get(10).time().toMillis() / 1e3, within(0.003));
        assertThat(sound.length / (double) Movies.RATE).isCloseTo(1, within(0.04));
        assertThat(info(out).duration().orElseThrow().toMillis()).isCloseTo(1000, within(25L));
    }

    @Test
    void soundIsCopiedBitForBit() throws IOException {
        Path in = Movies.withTone(counting(file("mute.mp4"), 10, REPLACE), file("in.mp4"), 0, 1, 0.5);
        filter(in, file("out.mp4"), "blur=1", REPLACE);
        assertThat(Movies.packets(file("out.mp4"), 1)).hasSizeGreaterThan(40).isEqualTo(Movies.packets(in, 1));
        assertThat(filter(in, file("out.y4m"), "", REPLACE).omissions())
                .singleElement()
                .asString()
                .contains("sound");
    }

    @Test
    void variableTimesAreKeptAndY4mFillsThemIn() throws IOException {
        long[] millis = {0, 40, 80, 280, 320, 520, 600};
        try (FrameSink sink = Clips.create(file("in.mp4"), ClipInfo.of(64, 48, YUV, Ratio.of(25)), REPLACE)) {
            for (int i = 0; i < 6; i++) {
                sink.write(Frame.of(
                        numbered(i), Duration.ofMillis(millis[i]), Duration.ofMillis(millis[i + 1] - millis[i])));
            }
            sink.finish();
        }
        filter(Movies.withTone(file("in.mp4"), file("tone.mp4"), 0.52, 0.6, 0.5), file("out.mp4"), "blur=1", REPLACE);
        assertThat(Movies.onset(Movies.sound(file("out.mp4")))).isCloseTo(0.52, within(0.003));
        filter(file("in.mp4"), file("out.y4m"), "", REPLACE);
        assertThat(read(file("out.mp4")))
                .extracting(shot -> shot.time().toMillis())
                .containsExactly(0L, 40L, 80L, 280L, 320L, 520L);
        assertThat(info(file("out.mp4")).duration()).hasValue(Duration.ofMillis(600));
        assertThat(numbers(read(file("out.y4m")))).containsExactly(0, 1, 2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 5, 5);
    }

    @ParameterizedTest
    @CsvSource({"mp4,mov_text", "mkv,subrip", "webm,webvtt"})
    void subtitlesAndTitlesAreKept(String extension, String codec) throws IOException {
        Path in = Movies.withSubtitle(counting(file("bare.mkv"), 10, REPLACE), file("in.mkv"), "Déjà vu");
        Path out = file("out." + extension);
        filter(in, out, "blur=1", REPLACE);
        assertThat(Movies.codecs(out)).endsWith(codec);
        assertThat(Movies.packets(out, 1))
                .anyMatch(packet -> packet.startsWith("200:")
                        && packet.contains(new String("Déjà vu".getBytes(UTF_8), ISO_8859_1)));
        assertThat(Movies.tag(out, 1, "language")).isEqualTo("fra");
        assertThat(Movies.tag(out, -1, "title")).isEqualTo("Déjà vu");
    }

    /** The stored frame is bright in its top left corner. */
    @ParameterizedTest
    @CsvSource({"0,1,-1,0,48,47,0", "0,-1,1,0,48,0,63", "-1,0,0,-1,64,63,47", "-1,0,0,1,64,63,0", "0,1,1,0,48,0,0"})
    void rotationIsAppliedOnce(int a, int b, int c, int d, int width, int x, int y) throws IOException {
        Picture stored = numbered(0);
        flat(16, 16, YUV, 235, 128, 128).copyTo(stored.view(new Rect(0, 0, 16, 16)));
        Path in = Movies.withMatrix(repeated(file("flat.mp4"), stored, 2, REPLACE), file("in.mp4"), a, b, c, d);
        filter(in, file("out.mp4"), "", REPLACE);
        for (Path clip : List.of(in, file("out.mp4"))) {
            Picture shown = read(clip).getFirst().picture();
            assertThat(List.of(info(clip).width(), shown.width())).containsOnly(width);
            assertThat(shown.sample(x, y, 0)).isGreaterThan(225);
        }
    }

    @Test
    void marginsThatTheContainerHidesAreCut() throws IOException {
        Picture stored = noise(64, 48, YUV, 1);
        Path in = Movies.withSideData(
                repeated(file("whole.mkv"), stored, 1, LOSSLESS),
                file("in.mkv"),
                AV_PKT_DATA_FRAME_CROPPING,
                2,
                4,
                6,
                8);
        assertThat(difference(read(in).getFirst().picture(), stored.view(Rect.between(6, 2, 56, 44))))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mp4", "mov", "mkv", "webm"})
    void depthAspectAndTagsAreKept(String extension) throws IOException {
        Format format = new Format(Layout.YUV420, Depth.U10, YuvMatrix.BT2020, Range.LIMITED);
        Tags tags = new Tags(new Ratio(4, 3), 9, Tags.PQ, Tags.Siting.LEFT, Tags.Scan.PROGRESSIVE);
        Path bare = write(
                file("bare.mkv"),
                ClipInfo.of(96, 64, format, Ratio.of(25)).with(tags),
                LOSSLESS,
                2,
                _ -> flat(96, 64, format, 514, 402, 602));
        Path in = Movies.withSideData(bare, file("in.mkv"), AV_PKT_DATA_CONTENT_LIGHT_LEVEL, 1000, 400);
        Path out = file("out." + extension);
        filter(in, out, "blur=1", REPLACE);
        assertThat(info(out).tags()).isEqualTo(tags);
        assertThat(info(out).format().with(Layout.YUV420)).isEqualTo(format);
        assertThat(read(out).getFirst().picture().sample(9, 9, 0)).isCloseTo(514, within(1.0));
        assertThat(Movies.sideData(out, AV_PKT_DATA_CONTENT_LIGHT_LEVEL)).containsExactly(1000, 400);
    }

    @ParameterizedTest
    @CsvSource({
        "BT709,LIMITED,63,102,240,255,0",
        "BT601,LIMITED,81,90,240,255,0",
        "BT709,LIMITED,16,128,128,0,0",
        "BT709,FULL,16,128,128,16,16"
    })
    void matrixAndRangeGiveTheRightColours(YuvMatrix matrix, Range range, int y, int u, int v, int red, int rest)
            throws IOException {
        Format format = new Format(Layout.YUV420, Depth.U8, matrix, range);
        Path in = repeated(file("in.mkv"), flat(64, 48, format, y, u, v), 1, LOSSLESS);
        filter(in, file("out.mp4"), "", REPLACE);
        filter(in, file("%d.png"), "", REPLACE);
        Format rgb = Format.of(Layout.RGB);
        assertThat(info(file("out.mp4")).format()).isEqualTo(format);
        assertThat(difference(Pictures.read(file("1.png")).convert(rgb), flat(64, 48, rgb, red, rest, rest)))
                .isLessThanOrEqualTo(2);
    }

    @Test
    void oddSizesWorkOrTheNeedIsNamed() throws IOException {
        Picture odd = noise(33, 17, YUV, 1);
        Path in = repeated(file("in.mkv"), odd, 3, LOSSLESS);
        assertThat(difference(read(in).get(2).picture(), odd)).isZero();
        filter(in, file("out.webm"), "blur=1", REPLACE);
        assertThat(read(file("out.webm")).get(2).picture().bounds()).isEqualTo(odd.bounds());
        assertThatThrownBy(() -> filter(in, file("out.mp4"), "", REPLACE))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("even width and height, not 33x17");
        assertThat(names(folder)).containsExactly("in.mkv", "out.webm");
    }

    @ParameterizedTest
    @EnumSource(names = {"GRAY", "RGB", "RGBA", "YUV422", "YUV444", "NV12"})
    void aLosslessCodecLosesNothing(Layout layout) throws IOException {
        for (Depth depth : List.of(Depth.U8, Depth.U16)) {
            Picture picture = noise(34, 18, Format.of(layout, depth), 1);
            Path clip = repeated(file("a.mkv"), picture, 1, LOSSLESS);
            assertThat(difference(read(clip).getFirst().picture().convert(picture.format()), picture))
                    .as("%s", picture)
                    .isZero();
        }
    }

    @Test
    void qualityAndEncoderOptionsReachTheEncoder() throws IOException {
        Picture picture = noise(128, 96, YUV, 1);
        for (String codec : List.of("h264", "vp9", "av1", "mpeg4")) {
            VideoOptions options = REPLACE.withCodec(codec);
            assertThat(Files.size(repeated(file("low.mkv"), picture, 2, options.withQuality(10))))
                    .as(codec)
                    .isLessThan(Files.size(repeated(file("high.mkv"), picture, 2, options)) * 3 / 4);
        }
        Path exact = repeated(file("exact.webm"), picture, 1, REPLACE.withEncoderOption("lossless", "1"));
        assertThat(difference(read(exact).getFirst().picture(), picture)).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {VideoOptions.DEFAULT_QUALITY, 100})
    void aBurstOfNoiseIsEncodedToo(int quality) throws IOException {
        IntFunction<Picture> frames = i -> i / 4 == 1 ? noise(64, 48, YUV, i) : numbered(i);
        List<Shot> shots = read(
                write(file("a.mp4"), ClipInfo.of(64, 48, YUV, Ratio.of(25)), REPLACE.withQuality(quality), 30, frames));
        assertThat(shots).hasSize(30);
        for (int i = 0; i < shots.size(); i++) {
            assertThat(difference(shots.get(i).picture(), frames.apply(i)))
                    .as("frame %d", i)
                    .isLessThan(i / 4 == 1 ? 64 : 4);
        }
    }

    @Test
    void wrongChoicesAreNamed() {
        Map.of(
                        REPLACE.withCodec("nope"),
                        "no video encoder 'nope'",
                        REPLACE.withCodec("h264"),
                        "WEBM cannot hold h264",
                        REPLACE.withEncoderOption("nope", "1"),
                        "does not take nope=1")
                .forEach((options, message) -> assertThatThrownBy(() -> counting(file("a.webm"), 1, options))
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContaining(message));
        assertThatThrownBy(() -> counting(file("a.png"), 1, REPLACE)).hasMessageContaining("frame%04d.png");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"a.mp4,h264", "a.mp4,mpeg4", "a.mkv,mpeg4", "a.webm,vp9", "a.y4m,none", "a%02d.png,none"})
    void anyFrameCanBeSought(String name, String codec) throws IOException {
        VideoOptions options = REPLACE.withCodec(codec).withEncoderOption("g", "7");
        try (Clip clip = Clips.open(
                counting(file(name), 50, codec.equals("mpeg4") ? options.withEncoderOption("bf", "2") : options))) {
            for (int millis : new Random(1).ints(60, -100, 2200).toArray()) {
                assertThat(numberOf(clip.frameAt(Duration.ofMillis(millis)).convert(YUV)))
                        .as("%d ms", millis)
                        .isEqualTo(Math.clamp(millis / 40, 0, 49));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"h264-aac", "fullrange-60fps-aac", "vfr-no-audio"})
    void seekingInRealClipsAgreesWithReading(String name) throws IOException {
        Path in = corpus("video/" + name + ".mp4");
        List<Shot> shots = read(in);
        try (Clip clip = Clips.open(in)) {
            for (int index : new Random(1).ints(6, 0, shots.size()).toArray()) {
                Shot shot = shots.get(index);
                assertThat(difference(clip.frameAt(shot.time().plusMillis(5)), shot.picture()))
                        .as("frame %d", index)
                        .isZero();
            }
        }
    }

    @Test
    void namesAreOnlyEverLocalFiles() throws IOException {
        Path odd = counting(file("concat:a|b %d?#.mp4"), 2, REPLACE);
        assertThat(read(odd)).hasSize(2);
        Path playlist = Files.writeString(file("list.mp4"), "ffconcat version 1.0\nfile real.mp4\n");
        counting(file("real.mp4"), 2, REPLACE);
        assertThatThrownBy(() -> Clips.open(playlist))
                .hasMessageContaining("is not an MP4, MOV, MKV, WebM or Y4M clip");
    }

    @Test
    void aClipCanReplaceItself() throws IOException {
        Path clip = Movies.withTone(counting(file("mute.mp4"), 10, REPLACE), file("a.mp4"), 0, 0.4, 0.5);
        assertThatThrownBy(() -> filter(clip, clip, "", VideoOptions.DEFAULT))
                .isInstanceOf(FileAlreadyExistsException.class);
        filter(clip, clip, "resize=32:24", REPLACE);
        assertThat(info(clip).width()).isEqualTo(32);
        assertThat(Movies.codecs(clip)).contains("aac");
    }

    @ParameterizedTest
    @CsvSource({
        "h264-aac,1080,720",
        "fullrange-60fps-aac,320,240",
        "vfr-no-audio,1280,720",
        "hevc-10bit-hlg-rot90,1080,1920"
    })
    void realClipsKeepTheirTimesTagsAndSound(String name, int width, int height) throws IOException {
        Path in = corpus("video/" + name + ".mp4");
        filter(in, file("out.mp4"), "resize=160:120", REPLACE);
        ClipInfo before = info(in);
        ClipInfo after = info(file("out.mp4"));
        assertThat(List.of(before.width(), before.height())).containsExactly(width, height);
        assertThat(List.of(
                        after.format(),
                        after.frames(),
                        after.tags().transfer(),
                        after.tags().primaries()))
                .containsExactly(
                        before.format(),
                        before.frames(),
                        before.tags().transfer(),
                        before.tags().primaries());
        assertThat(after.duration().orElseThrow())
                .isCloseTo(before.duration().orElseThrow(), before.rate().timeOf(1));
        assertThat(read(file("out.mp4")))
                .extracting(Shot::time)
                .isEqualTo(read(in).stream().map(Shot::time).toList());
        if (before.sound().audible()) {
            assertThat(Movies.packets(file("out.mp4"), 1)).isEqualTo(Movies.packets(in, 1));
        }
    }
}
