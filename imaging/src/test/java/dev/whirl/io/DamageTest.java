package dev.whirl.io;

import static dev.whirl.io.Samples.byImageIo;
import static dev.whirl.io.Samples.difference;
import static dev.whirl.io.Samples.read;
import static dev.whirl.io.Samples.waves;
import static dev.whirl.io.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Metadata.Resolution;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.ReadOptions;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javax.imageio.ImageWriteParam;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded truncations and byte flips: each gives a picture or a one-line IOException, in bounded time and memory. */
class DamageTest {
    private static final int ROUNDS = Damage.rounds(400);
    private static final ReadOptions SMALL = ReadOptions.DEFAULT.withMaxPixels(1_000_000);

    static Stream<Named<byte[]>> files() throws IOException {
        Picture plain = waves(37, 29, Format.of(Layout.BGR));
        Picture tagged = plain.with(Metadata.NONE
                .withProfile(ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB))
                .withCopyright("Nobody")
                .withResolution(new Resolution(72, 72)));
        List<Named<byte[]>> files = new ArrayList<>();
        for (String format : List.of("jpg", "png", "tif", "gif", "bmp", "ppm", "pam")) {
            files.add(Named.of(format, write(tagged, format)));
        }
        files.add(Named.of("progressive", byImageIo(plain.toImage(), "jpeg", Samples::progressive)));
        files.add(Named.of("interlaced", byImageIo(plain.toImage(), "png", Samples::progressive)));
        files.add(Named.of("tga", byImageIo(plain.toImage(), "tga", param -> {})));
        files.add(Named.of("psd", byImageIo(plain.toImage(), "psd", param -> {})));
        for (String compression : List.of("tiff LZW", "tiff PackBits", "tiff JPEG", "tga RLE", "psd PackBits")) {
            files.add(Named.of(
                    compression, byImageIo(plain.toImage(), compression.split(" ", -1)[0], param -> {
                        param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
                        param.setCompressionType(compression.split(" ", -1)[1]);
                    })));
        }
        files.add(Named.of("animation", Samples.threeFrames("gif")));
        files.add(Named.of("pages", Samples.threeFrames("tiff")));
        files.add(Named.of("animated png", FramesTest.animatedPng(2)));
        for (String name : List.of(
                "webp/lossy.webp",
                "webp/lossy-alpha.webp",
                "webp/lossless-alpha.webp",
                "psd/rgba.psd",
                "bmp/pal4rle.bmp",
                "jpeg/ycck-no-profile.jpg")) {
            Path file = CorpusTest.FORMATS.resolve(name);
            if (Files.exists(file)) {
                files.add(Named.of(name, Files.readAllBytes(file)));
            }
        }
        return files.stream();
    }

    /** The frames of a file, or none if it is refused as it should be. */
    private static List<Picture> attempt(byte[] file, String what) {
        List<Picture> pictures = new ArrayList<>();
        Damage.refusal(what, () -> {
                    try (Frames frames = Frames.open(new ByteArrayInputStream(file), SMALL)) {
                        while (frames.hasNext()) {
                            pictures.add(frames.next().picture());
                        }
                    }
                })
                .ifPresent(refusal -> {
                    assertThat(refusal).as(what).isInstanceOf(IOException.class).hasMessageMatching(".*the input.*");
                    pictures.clear();
                });
        if (!pictures.isEmpty()) {
            Damage.refusal(what, () -> write(pictures.getFirst(), "png")).ifPresent(refusal -> fail(what, refusal));
        }
        return pictures;
    }

    @ParameterizedTest
    @MethodSource("files")
    void aTruncatedFileIsAnErrorUnlessEveryPixelIsThere(byte[] file) {
        List<Picture> whole = attempt(file, "whole");
        assertThat(whole).isNotEmpty();
        Random random = Damage.random();
        for (int round = 0; round < ROUNDS; round++) {
            int length = round < 12 ? file.length - 1 - round : random.nextInt(file.length);
            List<Picture> part = attempt(Arrays.copyOf(file, length), "cut to " + length);
            if (!part.isEmpty()) {
                assertThat(part).as("cut to %d of %d", length, file.length).hasSameSizeAs(whole);
                assertThat(difference(whole.getLast(), part.getLast()).getMax())
                        .as("cut to %d of %d", length, file.length)
                        .isZero();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void flippedBytesGiveAPictureOrAClearError(byte[] file) {
        Random random = Damage.random();
        for (int round = 0; round < ROUNDS; round++) {
            attempt(Damage.flipped(file, 200, random), "round " + round);
        }
    }

    @Test
    void aLosslessWebpIsNotDecodedPastItsEnd() {
        // The header claims 1000x4096, and the data end after 1000 rows.
        byte[] file = HexFormat.of().parseHex(Samples.FLAT_WEBP.replace("2fe7c3f900", "2fe7c3ff03"));
        assertThat(Damage.refusal("a taller header", () -> read(file)).orElseThrow())
                .hasMessageContaining("ends too soon");
    }

    @Test
    void theLayersOfAPsdCannotClaimMemory() throws IOException {
        // One grey pixel with alpha, under a layer whose blending ranges claim 2 GB.
        String layer =
                "00".repeat(18) + "3842494d6e6f726d" + "ff000000" + "0000000c" + "00000000" + "7ffffff8" + "00000000";
        byte[] file = HexFormat.of()
                .parseHex("384250530001000000000000" + "0002000000010000000100080001" + "00000000" + "00000000"
                        + "00000038" + "00000030" + "ffff" + layer + "00000000" + "0000" + "4080");
        assertThat(attempt(file, "psd"))
                .singleElement()
                .satisfies(picture -> assertThat(Samples.pixel(picture, 0, 0)).containsExactly(0x40, 0x80));
    }

    @Test
    void aJpegWithAHoleIsNotHalfGrey() throws IOException {
        byte[] file = byImageIo(waves(200, 200).toImage(), "jpeg", param -> {});
        byte[] closedEarly = Arrays.copyOf(file, file.length / 2);
        System.arraycopy(file, file.length - 2, closedEarly, closedEarly.length - 2, 2);
        assertThatThrownBy(() -> read(closedEarly)).hasMessageContaining("damaged");
    }

    @ParameterizedTest
    @CsvSource({
        "89504e470d0a1a0a0000000d494844520000ea600000ea600802000000, 60000x60000",
        "ffd8ffc0000b08ea60ea6001011100ffda, 60000x60000",
        "47494638396160ea60ea000000, 60000x60000",
        "52494646160000005745425056503820" + "0a000000" + "0000009d012aff3fff3f, 16383x16383",
        "50360a36303030302036303030300a3235350a, 60000x60000",
        "0000001866747970686569630000000068656963, HEIC",
        "0000001c667479706d6966310000000061766966, AVIF",
        "50370a4185420a, A B",
        "ff0a0000, JPEG XL",
        "68656c6c6f, not a picture",
        "'', empty"
    })
    void aHeaderAloneIsEnoughToRefuse(String header, String cause) {
        assertThatThrownBy(() -> read(HexFormat.of().parseHex(header)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theLimitIsAdjustable() throws IOException {
        byte[] file = write(waves(10, 10), "bmp");
        assertThat(Pictures.read(new ByteArrayInputStream(file), SMALL.withMaxPixels(100))
                        .width())
                .isEqualTo(10);
        assertThatThrownBy(() -> Pictures.read(new ByteArrayInputStream(file), SMALL.withMaxPixels(99)))
                .hasMessageContaining("above the limit");
    }

    @Test
    void anInterruptStopsReading() throws IOException {
        byte[] file = write(waves(10, 10), "png");
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> read(file)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
