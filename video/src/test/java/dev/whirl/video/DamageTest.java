package dev.whirl.video;

import static dev.whirl.video.TestClips.LOSSLESS;
import static dev.whirl.video.TestClips.REPLACE;
import static dev.whirl.video.TestClips.YUV;
import static dev.whirl.video.TestClips.filter;
import static dev.whirl.video.TestClips.noise;
import static dev.whirl.video.TestClips.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.io.Damage;
import dev.whirl.video.ffmpeg.HeifFiles;
import dev.whirl.video.ffmpeg.Movies;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded truncations and byte flips give a result or a one-line error. */
final class DamageTest {
    private final Random random = Damage.random();

    @TempDir
    Path folder;

    private byte[] sample(String extension) throws IOException {
        Path mute = write(
                folder.resolve("mute." + extension),
                ClipInfo.of(32, 16, YUV, Ratio.of(25)),
                REPLACE,
                6,
                i -> noise(32, 16, YUV, i));
        return Files.readAllBytes(
                extension.equals("y4m")
                        ? mute
                        : Movies.withTone(mute, folder.resolve("whole." + extension), 0, 0.1, 0.5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mp4", "mov", "mkv", "webm", "y4m"})
    void aTruncatedClipIsRefusedAndLeavesNothing(String extension) throws IOException {
        byte[] whole = sample(extension);
        Path outputs = Files.createDirectory(folder.resolve("out"));
        // Y4M has no end mark, so a cut between frames leaves a valid file.
        for (int length : random.ints(Damage.rounds(40), 0, whole.length).toArray()) {
            if (!extension.equals("y4m") || (whole.length - length) % ("FRAME\n".length() + YUV.bytes(32, 16)) != 0) {
                Path in = Files.write(folder.resolve("cut." + extension), Arrays.copyOf(whole, length));
                assertThatThrownBy(
                                () -> filter(in, outputs.resolve("a.mkv"), "", LOSSLESS),
                                "cut to %d of %d",
                                length,
                                whole.length)
                        .isInstanceOf(IOException.class)
                        .hasMessageContaining("cut." + extension);
            }
        }
        assertThat(outputs).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"mp4,mkv,150", "mp4,webm,50", "mkv,mp4,150", "webm,y4m,150", "y4m,y4m,600"})
    void flippedBytesGiveAResultOrAClearError(String from, String to, int count) throws IOException {
        byte[] whole = sample(from);
        Path out = Files.createDirectory(folder.resolve("out")).resolve("a." + to);
        int refused = 0;
        for (int round = 0; round < Damage.rounds(count); round++) {
            Path in = Files.write(
                    folder.resolve("flipped." + from), Damage.flipped(whole, from.equals("y4m") ? 70 : 1200, random));
            if (!survives(round, () -> filter(in, out, "", REPLACE))) {
                refused++;
                assertThat(out.getParent()).isEmptyDirectory();
            }
            Files.deleteIfExists(out);
        }
        assertThat(refused).isBetween(1, Damage.rounds(count) - 1);
    }

    @Test
    void flippedStillsGiveAResultOrAClearError() throws IOException {
        byte[] whole = HeifFiles.turnedGridWithAlpha();
        int refused = 0;
        for (int round = 0; round < Damage.rounds(200); round++) {
            byte[] bytes = Damage.flipped(whole, whole.length, random);
            refused += survives(round, () -> ImageIO.read(new ByteArrayInputStream(bytes))) ? 0 : 1;
        }
        assertThat(refused).isBetween(1, Damage.rounds(200) - 1);
    }

    /** Whether work gave a result. Anything but that or a refusal fails the test. */
    private static boolean survives(int round, Callable<?> work) {
        Optional<Throwable> refusal = Damage.refusal("round " + round, work::call);
        refusal.ifPresent(thrown -> {
            boolean unsuitable = thrown instanceof IllegalArgumentException
                    && thrown.getMessage().contains("the encoder");
            if (!(thrown instanceof IOException) && !unsuitable) {
                throw new AssertionError("round " + round, thrown);
            }
            assertThat(thrown.getMessage()).as("round %d", round).hasLineCount(1);
        });
        return refusal.isEmpty();
    }
}
