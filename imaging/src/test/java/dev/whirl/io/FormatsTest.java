package dev.whirl.io;

import static dev.whirl.io.Samples.byImageIo;
import static dev.whirl.io.Samples.difference;
import static dev.whirl.io.Samples.flat;
import static dev.whirl.io.Samples.pixel;
import static dev.whirl.io.Samples.read;
import static dev.whirl.io.Samples.readByImageIo;
import static dev.whirl.io.Samples.waves;
import static dev.whirl.io.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.Rect;
import dev.whirl.Rgba;
import dev.whirl.WriteOptions;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pixels through each format, checked against ImageIO's readers and writers. */
class FormatsTest {
    @ParameterizedTest
    @CsvSource({"png, U8", "png, U16", "tif, U8", "tif, U16", "tif, F32", "pam, U8", "pam, U16"})
    void losslessFormatsKeepDepthGreynessAndAlpha(String format, Depth depth) throws IOException {
        for (Layout layout : List.of(Layout.GRAY, Layout.GRAY_ALPHA, Layout.RGB, Layout.RGBA)) {
            Picture picture = waves(331, 290, Format.of(layout, depth));
            byte[] file = write(picture, format);
            for (Picture back : List.of(read(file), readByImageIo(file))) {
                assertThat(back.format().depth()).isEqualTo(depth);
                assertThat(back.layout().channels()).isEqualTo(layout.channels());
                assertThat(difference(picture, back).getMax()).isZero();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = FileFormat.class,
            names = {"PNG", "JPEG", "TIFF", "GIF", "BMP", "PNM", "PAM"})
    void writersTakeAnyFormat(FileFormat format) throws IOException {
        for (Layout layout : Layout.values()) {
            for (Depth depth : List.of(Depth.U8, Depth.U10, Depth.F32)) {
                Picture picture =
                        waves(35, 21).convert(Format.of(layout, depth)).view(new Rect(2, 2, 33, 19));
                boolean lossy = format == FileFormat.JPEG || format == FileFormat.GIF;
                Picture rgb = picture.convert(Format.of(Layout.RGB, lossy ? Depth.U8 : depth));
                String extension = format.extensions().getFirst();
                Picture expected = read(write(rgb, extension)).convert(Format.of(Layout.RGB));
                assertThat(difference(expected, read(write(picture, extension))).getAverage())
                        .as("%s", picture)
                        .isLessThan(0.5);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "tif", "gif", "bmp", "pgm"})
    void greyStaysGreyAndNoBrighter(String format) throws IOException {
        Picture filtered = Pipeline.parse("bilateral=3:25").apply(read(write(flat(Layout.GRAY, 128), format)));
        assertThat(pixel(read(write(filtered, format)), 5, 5)).containsExactly(128);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif"})
    void aPalettesTransparencySurvives(String format) throws IOException {
        IndexColorModel palette = new IndexColorModel(8, 2, new byte[] {0, -1}, new byte[2], new byte[2], 0);
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_INDEXED, palette);
        image.getRaster().setSample(1, 0, 0, 1);
        Picture back = read(write(read(byImageIo(image, format, param -> {})), format));

        assertThat(back.sample(0, 0, 3)).isZero();
        assertThat(pixel(back, 1, 0)).containsExactly(255, 0, 0, 255);
    }

    private static byte[] png(int width, int height, int bits, int type, byte[] key, byte[] rows) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PngEncoder.begin(
                out,
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) bits)
                        .put((byte) type)
                        .array());
        if (key.length > 0) {
            PngEncoder.chunk(out, "tRNS", key);
        }
        PngEncoder.chunk(out, "IDAT", Deflate.stream(rows));
        PngEncoder.chunk(out, "IEND", new byte[0]);
        return out.toByteArray();
    }

    @Test
    void aColourKeyWorksUnderEightBits() throws IOException {
        Picture picture = read(png(2, 1, 4, 0, new byte[] {0, 5}, new byte[] {0, 0x56}));
        assertThat(picture.sample(0, 0, 1)).isZero();
        assertThat(pixel(picture, 1, 0)).containsExactly(102, 255);
    }

    @ParameterizedTest
    @CsvSource({"8, 0, 1", "8, 2, 3", "8, 4, 2", "8, 6, 4", "16, 0, 2", "16, 2, 6", "16, 6, 8"})
    void everyPngFilterDecodesAsTheJdksDoes(int bits, int type, int pixelBytes) throws IOException {
        int length = 1 + 97 * pixelBytes;
        byte[] rows = new byte[100 * length];
        new Random(type).nextBytes(rows);
        for (int y = 0; y < 100; y++) {
            rows[y * length] = (byte) Math.min(4, y % 9);
        }
        byte[] file = png(97, 100, bits, type, new byte[0], rows);
        assertThat(difference(readByImageIo(file), read(file)).getMax()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "7, 17", "16, 16", "203, 97", "700, 400"})
    void jpegAgreesWithLibjpegBothWays(int width, int height) throws IOException {
        for (Layout layout : List.of(Layout.GRAY, Layout.BGR)) {
            Picture picture = waves(width, height, Format.of(layout));
            Random random = new Random(width);
            for (int i = 0; i < width * height / 4; i++) {
                picture.setSample(random.nextInt(width), random.nextInt(height), 0, random.nextInt(256));
            }
            ByteArrayOutputStream finest = new ByteArrayOutputStream();
            Pictures.write(picture, finest, "jpg", WriteOptions.DEFAULT.withQuality(100));
            assertThat(difference(picture, readByImageIo(finest.toByteArray())).getMax())
                    .isLessThanOrEqualTo(4);

            byte[] baseline = byImageIo(picture.toImage(), "jpeg", param -> {});
            byte[] progressive = byImageIo(picture.toImage(), "jpeg", Samples::progressive);
            for (byte[] file : List.of(baseline, progressive, finest.toByteArray(), write(picture, "jpg"))) {
                // Each decoder may be a level off in luma and in chroma, which weighs 1.772 in blue.
                assertThat(difference(readByImageIo(file), read(file)).getMax()).isLessThanOrEqualTo(4);
            }
            assertThat(difference(read(baseline), read(progressive)).getMax()).isZero();
        }
    }

    @Test
    void alphaIsFlattenedForJpeg() throws IOException {
        Picture glass = flat(Layout.RGBA, 255, 0, 0, 102);
        assertThat(pixel(read(write(glass, "JPG")), 3, 3)).containsExactly(new double[] {255, 153, 153}, within(1.0));

        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Pictures.write(
                flat(Layout.GRAY_ALPHA, 200, 0), out, "jpg", WriteOptions.DEFAULT.withBackground(Rgba.parse("blue")));
        assertThat(pixel(read(out.toByteArray()), 3, 3)).containsExactly(new double[] {0, 0, 255}, within(1.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tga", "ppm", "bmp", "tiff"})
    void otherWritersFilesAreReadExactly(String format) throws IOException {
        Picture picture = waves(33, 20, Format.of(Layout.BGR));
        assertThat(difference(picture, read(byImageIo(picture.toImage(), format, param -> {})))
                        .getMax())
                .isZero();
    }

    @Test
    void bmpKeepsAlphaAndPbmKeepsTwoLevels() throws IOException {
        assertThat(pixel(read(write(flat(Layout.RGBA, 1, 2, 3, 4), "bmp")), 0, 0))
                .containsExactly(1, 2, 3, 4);
        assertThat(pixel(read(write(flat(Layout.GRAY, 127), "pbm")), 9, 0)).containsExactly(0);
        assertThat(pixel(read(write(flat(Layout.GRAY, 128), "pbm")), 9, 0)).containsExactly(255);
    }

    @Test
    void aFormatThatIsNotWrittenIsNamed() {
        assertThatThrownBy(() -> write(waves(1, 1), "psd"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("psd");
        assertThatThrownBy(() -> write(waves(1, 1), "webp")).hasMessageContaining("WebP");
    }

    @Test
    void aBlankPictureIsReadHoweverSmallItsFile() throws IOException {
        assertThat(Samples.pixel(read(HexFormat.of().parseHex(Samples.FLAT_WEBP)), 999, 999))
                .containsExactly(0x33, 0x66, 0x99);
        Picture blank = Picture.allocate(2000, 2000, Format.of(Layout.RGB));
        byte[] tiff = write(blank, "tif");
        assertThat(tiff.length).isLessThan(3 * 2000 * 2000 / 512);
        assertThat(read(tiff).bounds()).isEqualTo(blank.bounds());
    }

    @ParameterizedTest
    @CsvSource({"00, 10 20 30 40 50 250", "04, 10 30 60 50 100 94", "08, 10 30 60 50 80 54", "0c, 10 30 60 50 120 144"})
    void uncompressedWebpAlphaIsKept(String filter, String expected) throws IOException {
        Picture picture = read(
                HexFormat.of()
                        .parseHex(
                                "524946465800000057454250" + "565038580a00000010000000020000010000"
                                        + "414c504807000000" + filter + "0a141e2832fa00"
                                        + "565038202a000000b001009d012a0300020002003425a00274ba0004668000feeea63ff70667d5d8e1fdcdc5b9fa14000000"));
        assertThat(IntStream.range(0, 6).mapToObj(i -> String.valueOf((int) picture.sample(i % 3, i / 3, 3))))
                .containsExactly(expected.split(" ", -1));
    }
}
