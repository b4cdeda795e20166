package dev.whirl.video;

import static dev.whirl.video.TestClips.corpus;
import static dev.whirl.video.TestClips.difference;
import static dev.whirl.video.TestClips.flat;
import static dev.whirl.video.TestClips.noise;
import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Rect;
import dev.whirl.WriteOptions;
import dev.whirl.video.ffmpeg.HeifFiles;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class StillFormatsTest {
    private static final Format RGBA = Format.of(Layout.RGBA);

    @TempDir
    Path folder;

    @Test
    void tilesAreJoinedCroppedAndTurnedWithTheirAlpha() throws IOException {
        Path file = Files.write(folder.resolve("a.avif"), HeifFiles.turnedGridWithAlpha());
        Picture picture = Pictures.read(file).convert(RGBA);
        assertThat(Clips.isClip(file)).isFalse();
        assertThat(picture.bounds()).isEqualTo(new Rect(0, 0, 63, 127));
        assertThat(difference(picture.view(new Rect(0, 0, 63, 63)), flat(63, 63, RGBA, 0, 0, 255, 255)))
                .isLessThanOrEqualTo(2);
        assertThat(difference(picture.view(new Rect(0, 63, 63, 64)), flat(63, 64, RGBA, 255, 0, 0, 128)))
                .isLessThanOrEqualTo(2);
    }

    @Test
    void aDepthMapIsNotAlpha() throws IOException {
        assertThat(Pictures.read(new ByteArrayInputStream(HeifFiles.turnedGridWithDepth()))
                        .layout()
                        .hasAlpha())
                .isFalse();
    }

    @Test
    void imageIoCanReadAPart() throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("avif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(HeifFiles.turnedGridWithAlpha())));
        ImageReadParam part = reader.getDefaultReadParam();
        part.setSourceRegion(new Rectangle(0, 60, 10, 10));
        part.setSourceSubsampling(2, 2, 0, 0);
        BufferedImage image = reader.read(0, part);
        assertThat(List.of(image.getHeight(), image.getRGB(0, 1) >>> 24, image.getRGB(0, 2) >>> 24))
                .containsExactly(5, 255, 128);
    }

    @ParameterizedTest
    @CsvSource({"still_photo.heic,1080,1920", "hopper.avif,128,128"})
    void realStillsAreRead(String name, int width, int height) throws IOException {
        assertThat(Pictures.read(corpus("formats/refuse/" + name)).bounds()).isEqualTo(new Rect(0, 0, width, height));
    }

    @Test
    void webpKeepsColourAndAlphaAndIsLosslessAtFullQuality() throws IOException {
        Path file = folder.resolve("a.webp");
        Picture flat = flat(33, 17, RGBA, 200, 100, 50, 128);
        Pictures.write(flat, file);
        assertThat(difference(Pictures.read(file).convert(RGBA), flat)).isLessThanOrEqualTo(3);
        Picture noise = noise(33, 17, Format.of(Layout.RGB), 1);
        Pictures.write(noise, file, WriteOptions.DEFAULT.withQuality(100));
        assertThat(difference(Pictures.read(file).convert(noise.format()), noise))
                .isZero();
    }
}
