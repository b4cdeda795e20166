package dev.whirl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.conformance.TestPictures;
import dev.whirl.op.Examples;
import dev.whirl.op.Operations;
import dev.whirl.op.PipelineText;
import dev.whirl.op.geometry.Anchor;
import dev.whirl.op.geometry.Flip;
import dev.whirl.op.geometry.Interpolation;
import dev.whirl.op.tone.CubeFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImageOpsTest {
    private final BufferedImage image =
            TestPictures.noise(24, 16, Format.of(Layout.BGRA), 1).toImage();

    private static int[] pixels(BufferedImage of) {
        return of.getRGB(0, 0, of.getWidth(), of.getHeight(), null, 0, of.getWidth());
    }

    @Test
    void everyOperationHasAOneLinerThatEqualsItsStep(@TempDir Path folder) throws IOException {
        Examples.writeFiles(folder);
        BufferedImage other =
                TestPictures.noise(24, 16, Format.of(Layout.BGRA), 2).toImage();
        Pictures.write(Picture.of(other), folder.resolve("other.png"));
        Rgba red = Rgba.parse("red");
        Map<String, BufferedImage> calls = new HashMap<>();
        calls.put("resize=9:7", ImageOps.resize(image, 9, 7));
        calls.put("resize=9:7:area", ImageOps.resize(image, 9, 7, Interpolation.AREA));
        calls.put("resize=width=9", ImageOps.resizeToWidth(image, 9));
        calls.put("resize=height=9", ImageOps.resizeToHeight(image, 9));
        calls.put("fit=9:7", ImageOps.fit(image, 9, 7));
        calls.put("cover=9:7", ImageOps.cover(image, 9, 7));
        calls.put("crop=9:7:1:2", ImageOps.crop(image, 1, 2, 9, 7));
        calls.put("pad=30:20:color=red", ImageOps.pad(image, 30, 20, red));
        calls.put("flip=vertical", ImageOps.flip(image, Flip.Direction.VERTICAL));
        calls.put("rotate=20", ImageOps.rotate(image, 20));
        calls.put("affine=1 0.5 0 0 1 2", ImageOps.affine(image, 1, 0.5, 0, 0, 1, 2));
        calls.put("perspective=0 0 9 1 9 9 1 8", ImageOps.perspective(image, 0, 0, 9, 1, 9, 9, 1, 8));
        calls.put("bilateral=3:25", ImageOps.bilateral(image, 3, 25));
        calls.put("bilateral=3:25:5", ImageOps.bilateral(image, 3, 25, 5));
        calls.put("bilateralgrid=3:25", ImageOps.bilateralGrid(image, 3, 25));
        calls.put("jointbilateral=other.png:3:25", ImageOps.jointBilateral(image, other, 3, 25));
        calls.put("blur=2", ImageOps.blur(image, 2));
        calls.put("box=2", ImageOps.box(image, 2));
        calls.put("sharpen=2:0.5", ImageOps.sharpen(image, 2, 0.5));
        calls.put("convolve=1 2 3 4 5 6 7 8 9", ImageOps.convolve(image, 1, 2, 3, 4, 5, 6, 7, 8, 9));
        calls.put("sobel", ImageOps.sobel(image));
        calls.put("median=2", ImageOps.median(image, 2));
        calls.put("erode=1", ImageOps.erode(image, 1));
        calls.put("dilate=1", ImageOps.dilate(image, 1));
        calls.put("grayscale", ImageOps.grayscale(image));
        calls.put("invert", ImageOps.invert(image));
        calls.put("brightness=9", ImageOps.brightness(image, 9));
        calls.put("contrast=2", ImageOps.contrast(image, 2));
        calls.put("gamma=2", ImageOps.gamma(image, 2));
        calls.put("saturation=2", ImageOps.saturation(image, 2));
        calls.put("hue=20", ImageOps.hue(image, 20));
        calls.put("colormatrix=0 1 0 0 0 1 1 0 0", ImageOps.colorMatrix(image, 0, 1, 0, 0, 0, 1, 1, 0, 0));
        calls.put("threshold=90", ImageOps.threshold(image, 90));
        calls.put("threshold", ImageOps.threshold(image));
        calls.put("equalize", ImageOps.equalize(image));
        calls.put("lut=film.cube", ImageOps.lut(image, CubeFile.load(folder.resolve("film.cube"))));
        calls.put("format=bgr", ImageOps.format(image, Format.of(Layout.BGR)));
        calls.put("overlay=other.png:3:5", ImageOps.overlay(image, other, 3, 5));
        calls.put("overlay=other.png:3:5:bottom:0.5", ImageOps.overlay(image, other, Anchor.BOTTOM, 3, 5, 0.5));
        calls.put("flatten=red", ImageOps.flatten(image, red));
        calls.put("chromakey=red:90:20", ImageOps.chromaKey(image, red, 90, 20));
        calls.put("mask=other.png", ImageOps.mask(image, other));

        calls.forEach((text, result) -> assertThat(pixels(result))
                .as(text)
                .isEqualTo(pixels(Pipeline.of(PipelineText.parse(text, folder)).apply(image))));
        assertThat(calls.keySet())
                .map(text -> Operations.named(text.split("=", 2)[0]))
                .containsAll(Operations.all());
    }

    @Test
    void crossFadesOneFrameOrMany() {
        BufferedImage negative = ImageOps.invert(image);
        List<int[]> frames = new ArrayList<>();
        ImageOps.crossFade(image, negative, 3, frame -> frames.add(pixels(frame)));
        assertThat(frames)
                .containsExactly(pixels(image), pixels(ImageOps.crossFade(image, negative, 0.5)), pixels(negative));
    }

    @Test
    void countsChannelsInTheOrderRedGreenBlue() {
        Histogram histogram = ImageOps.histogram(TestPictures.flat(5, 3, Format.of(Layout.BGR), new Rgba(1, 2, 3, 255))
                .toImage());
        assertThat(List.of(
                        histogram.counts(0)[1],
                        histogram.counts(1)[2],
                        histogram.counts(2)[3]))
                .containsOnly(15L);
    }
}
