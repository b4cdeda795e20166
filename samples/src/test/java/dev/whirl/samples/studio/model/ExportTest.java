package dev.whirl.samples.studio.model;

import static dev.whirl.samples.Fixtures.distance;
import static dev.whirl.samples.Fixtures.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Engines;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.ReadOptions;
import dev.whirl.io.Frames;
import dev.whirl.samples.Fixtures;
import dev.whirl.video.Transition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    private static final Chain INVERT = Chain.of(Pipeline.parse("invert"));

    @TempDir
    Path folder;

    private final Loader loader = new Loader();
    private final List<Double> shares = new ArrayList<>();
    private Source clip;

    @BeforeEach
    void openClip() throws IOException {
        clip = loader.open(Fixtures.greyClip(folder.resolve("in.y4m"), 10));
    }

    @AfterEach
    void closeClip() throws IOException {
        loader.close();
    }

    private Path write(Export export, String name) throws IOException {
        export.write(folder.resolve(name), Engines::cpu, (_, share) -> shares.add(share));
        return folder.resolve(name);
    }

    private double distanceAt(Path file, int millis, int rgb) throws IOException {
        return distance(loader.frameAt(loader.open(file), Duration.ofMillis(millis)), flat(320, 180, rgb));
    }

    @Test
    void aClipIsSavedWholeWithItsProgress() throws IOException {
        Path out = write(Exports.of(clip, INVERT), "out.y4m");

        assertThat(shares).hasSize(10).isSorted().endsWith(1.0);
        assertThat(distanceAt(out, 950, 0x010101 * (255 - 190))).isLessThan(1.5);
    }

    @Test
    void aClipSavedAsAPictureGivesTheScrubbersFrame() throws IOException {
        Source third = clip.at(loader.frameAt(clip, Duration.ofMillis(250)));
        assertThat(loader.frameAt(clip, Duration.ofMillis(299))).isSameAs(third.picture());
        assertThat(loader.frameAt(clip, Duration.ofMillis(300))).isNotSameAs(third.picture());

        Path out = write(Exports.of(third, INVERT), "frame.png");

        assertThat(distance(Pictures.read(out), flat(320, 180, 0x010101 * (255 - 50))))
                .isLessThan(1.5);
    }

    @Test
    void anAnimationKeepsEveryFrameOrTheUserIsTold() throws IOException {
        Source blinking = loader.open(Fixtures.blinkingGif(folder.resolve("in.gif")));
        Export export = Exports.of(blinking, INVERT);

        try (Frames frames = Frames.open(write(export, "out.gif"), ReadOptions.DEFAULT)) {
            assertThat(distance(frames.next().picture(), flat(8, 8, 0xffffff))).isZero();
            assertThat(distance(frames.next().picture(), flat(8, 8, 0))).isZero();
        }
        assertThat(export.write(folder.resolve("out.png"), Engines::cpu, (_, _) -> {}))
                .containsExactly("only the frame that shows is in out.png");
    }

    @Test
    void theOpenClipIsNotReplaced() {
        assertThatThrownBy(() -> write(Exports.of(clip, INVERT), "in.y4m")).hasMessageContaining("another name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.y4m", "out.png"})
    void cancellingLeavesTheOldFileAndNothingElse(String name) throws IOException {
        Path out = write(Exports.of(clip, Chain.of(Pipeline.of())), name);
        byte[] old = Files.readAllBytes(out);

        assertThatThrownBy(() -> Exports.of(clip, INVERT)
                        .write(
                                out,
                                Engines::cpu,
                                (_, _) -> Thread.currentThread().interrupt()))
                .hasMessageContaining("interrupted");

        assertThat(Thread.interrupted()).isTrue();
        assertThat(out).hasBinaryContent(old);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.y4m", name);
    }

    @Test
    void aTransitionRunsFromOnePictureToTheOtherWhateverTheirSizes() throws IOException {
        Subject.Midway shown =
                new Subject.Midway(flat(320, 180, 0xc02020), flat(50, 90, 0x2020c0), Transition.WIPELEFT, 0.3);

        Path out = write(Exports.of(shown, Duration.ofSeconds(1)), "wipe.y4m");

        assertThat(distanceAt(out, 0, 0xc02020)).isLessThan(2);
        assertThat(distanceAt(out, 999, 0x2020c0)).isLessThan(2);
    }
}
