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
import static dev.whirl.video.TestClips.numberOf;
import static dev.whirl.video.TestClips.numbered;
import static dev.whirl.video.TestClips.read;
import static dev.whirl.video.TestClips.repeated;
import static dev.whirl.video.TestClips.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.whirl.Depth;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.Range;
import dev.whirl.YuvMatrix;
import dev.whirl.video.TestClips.Shot;
import dev.whirl.video.ffmpeg.Movies;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class JoinTest {
    private static final Join FADE = new Join(Transition.FADE, Duration.ofMillis(400), Duration.ofMillis(200));

    @TempDir
    Path folder;

    private Path join(Join join, Path first, Path second) throws IOException {
        try (FrameSource joined = join.open(first, second, REPLACE)) {
            Clips.filter(
                    joined, folder.resolve("out.mp4"), Pipeline.of(), Engines.cpu(), REPLACE, ProgressListener.NONE);
        }
        return folder.resolve("out.mp4");
    }

    @Test
    void sizeRateAndRangeAreReconciled() throws IOException {
        Format full = new Format(Layout.YUV444, Depth.U8, YuvMatrix.BT601, Range.FULL);
        Path first = repeated(folder.resolve("a.mkv"), numbered(0), 25, LOSSLESS);
        Path second = write(
                folder.resolve("b.y4m"),
                ClipInfo.of(20, 20, full, Ratio.of(60)),
                REPLACE,
                60,
                _ -> flat(20, 20, full, 255, 128, 128));
        List<Shot> shots = read(FADE.open(first, second, REPLACE));
        assertThat(shots).hasSize(40);
        for (int i = 0; i < shots.size(); i++) {
            Picture picture = shots.get(i).picture();
            picture.require(64, 48, YUV);
            assertThat(shots.get(i).time()).hasMillis(40L * i);
            assertThat(picture.sample(8, 0, 0)).isCloseTo(16 + 219 * Math.clamp((i - 15) / 10.0, 0, 1), within(0.51));
            assertThat(picture.sample(7, 0, 0)).isEqualTo(16);
        }
    }

    @Test
    void soundIsCrossFaded() throws IOException {
        Path mute = counting(folder.resolve("mute.mp4"), 25, REPLACE);
        Path loud = Movies.withTone(mute, folder.resolve("loud.mp4"), 0, 1, 0.8);
        Path soft = Movies.withTone(mute, folder.resolve("soft.mkv"), 0.5, 1, 0.4);
        float[] both = Movies.sound(join(FADE, loud, soft));
        assertThat(both.length / (double) Movies.RATE).isCloseTo(1.6, within(0.04));
        Map.of(0.3, 0.8, 0.7, 0.6, 0.9, 0.2, 1.05, 0.0, 1.2, 0.4)
                .forEach((time, level) -> assertThat(Movies.amplitude(both, time))
                        .as("at %s", time)
                        .isCloseTo(level, within(0.03)));

        float[] late = Movies.sound(join(FADE, mute, loud));
        assertThat(Movies.amplitude(late, 0.5)).isCloseTo(0, within(0.01));
        assertThat(Movies.amplitude(late, 0.8)).isCloseTo(0.4, within(0.03));
        assertThat(Movies.codecs(join(FADE, mute, mute))).containsExactly("h264");
    }

    @Test
    void stillsAreHeldAndTakeTheClipsLook() throws IOException {
        Path still = folder.resolve("red.png");
        Pictures.write(flat(133, 100, Format.of(Layout.RGB), 255, 0, 0), still);
        List<Shot> shots = read(FADE.open(still, counting(folder.resolve("b.mkv"), 25, LOSSLESS), REPLACE));
        assertThat(shots).hasSize(30);
        assertThat(difference(shots.get(5).picture(), flat(64, 48, YUV, 63, 102, 240)))
                .isZero();
        assertThat(numberOf(shots.getLast().picture())).isEqualTo(24);

        ClipInfo twice = info(join(FADE, still, still));
        assertThat(List.of(twice.width(), twice.height(), twice.frames().orElseThrow()))
                .containsExactly(132, 100, 20L);
    }

    @Test
    void mismatchesAreNamed() throws IOException {
        Path brief = counting(folder.resolve("brief.mp4"), 5, REPLACE);
        Tags hlg = new Tags(Ratio.ONE, 9, Tags.HLG, Tags.Siting.LEFT, Tags.Scan.PROGRESSIVE);
        Path hdr = write(
                folder.resolve("hdr.mkv"),
                ClipInfo.of(64, 48, YUV, Ratio.of(25)).with(hlg),
                LOSSLESS,
                25,
                TestClips::numbered);
        assertThatThrownBy(() -> join(FADE, brief, brief))
                .hasMessageContaining("takes 0.40 s but the first clip lasts 0.20 s");
        assertThatThrownBy(() -> join(FADE, hdr, brief)).hasMessageContaining("HDR (HLG) with SDR");
    }

    @Test
    void realClipsOfDifferentRatesJoin() throws IOException {
        Path small = folder.resolve("small.mp4");
        filter(corpus("video/h264-aac.mp4"), small, "resize=320:240", REPLACE);
        Path out =
                join(new Join(Transition.FADE, Duration.ofMillis(500)), small, corpus("video/fullrange-60fps-aac.mp4"));
        assertThat(info(out).duration().orElseThrow().toMillis()).isCloseTo(5500, within(100L));
        assertThat(info(out).rate()).isEqualTo(new Ratio(30_000, 1001));
        assertThat(Movies.sound(out).length / (double) Movies.RATE).isCloseTo(5.5, within(0.1));
    }
}
