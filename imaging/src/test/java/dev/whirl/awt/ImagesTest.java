package dev.whirl.awt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Depth;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.ImageOps;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Rect;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BandedSampleModel;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
    static IntStream types() {
        return IntStream.rangeClosed(BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_INDEXED);
    }

    private static BufferedImage noise(int width, int height, int type) {
        BufferedImage image = new BufferedImage(width, height, type);
        image.setRGB(
                0,
                0,
                width,
                height,
                new Random(type).ints(width * (long) height).toArray(),
                0,
                width);
        return image;
    }

    private static int[] samples(BufferedImage image) {
        return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
    }

    @ParameterizedTest
    @MethodSource("types")
    void aGreyResultIsTheSameWhetherItIsSpreadAtOnceOrLater(int type) {
        BufferedImage image = noise(67, 39, type);
        for (String text : List.of("grayscale", "threshold=90", "threshold", "sobel", "invert")) {
            Pipeline pipeline = Pipeline.parse(text);
            BufferedImage later = Images.toImageLike(
                    pipeline.run(Picture.of(image), Engines.cpu()).picture(), image);
            BufferedImage atOnce = Images.map(image, pipeline::lower, Engines.cpu());
            assertThat(atOnce.getType()).as(text).isEqualTo(later.getType());
            assertThat(samples(atOnce)).as(text).isEqualTo(samples(later));
        }
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_USHORT_565_RGB,
                BufferedImage.TYPE_USHORT_555_RGB,
                BufferedImage.TYPE_BYTE_INDEXED
            })
    void anImageOfSeveralBandsKeepsItsColours(int type) {
        BufferedImage view = noise(640, 430, type).getSubimage(3, 2, 631, 421);
        BufferedImage back = Pipeline.of().apply(view);
        assertThat(back.getRGB(0, 0, 631, 421, null, 0, 631)).isEqualTo(view.getRGB(0, 0, 631, 421, null, 0, 631));
    }

    @ParameterizedTest
    @MethodSource("types")
    void aSubImageHasTheColoursThatJavaSees(int type) {
        BufferedImage view = noise(41, 39, type).getSubimage(3, 2, 35, 33);
        Picture picture = Picture.of(view);
        boolean gray = type == BufferedImage.TYPE_BYTE_GRAY || type == BufferedImage.TYPE_USHORT_GRAY;
        Picture rgba = picture.convert(Format.of(Layout.RGBA));
        for (int y = 0; y < view.getHeight(); y++) {
            for (int x = 0; x < view.getWidth(); x++) {
                if (gray) {
                    assertThat(picture.sample(x, y, 0))
                            .isEqualTo(view.getRaster().getSample(x, y, 0));
                    continue;
                }
                int argb = Integer.rotateLeft(view.getRGB(x, y), 8);
                for (int c = 0; c < 4; c++) {
                    // Unpremultiplying can land on a half, which Java rounds in its own way.
                    assertThat(Math.abs(rgba.sample(x, y, c) - ((argb >> (24 - 8 * c)) & 255)))
                            .isLessThanOrEqualTo(view.isAlphaPremultiplied() ? 1 : 0);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("types")
    void aRoundTripKeepsTheTypeAndEverySample(int type) {
        BufferedImage image = noise(37, 29, type);
        BufferedImage back = Images.toImageLike(Picture.of(image).copy(), image);
        if (image.getColorModel() instanceof IndexColorModel) {
            assertThat(back.getRGB(0, 0, 37, 29, null, 0, 37)).isEqualTo(image.getRGB(0, 0, 37, 29, null, 0, 37));
        } else {
            assertThat(back.getType()).isEqualTo(type);
            assertThat(samples(back)).isEqualTo(samples(image));
        }
    }

    @ParameterizedTest
    @MethodSource("types")
    void aSubImageFiltersLikeACopyAndItsParentIsUntouched(int type) {
        BufferedImage parent = noise(11, 9, type);
        int[] before = samples(parent);
        BufferedImage view = parent.getSubimage(3, 2, 5, 3);
        BufferedImage copy = new BufferedImage(5, 3, type);
        copy.getRaster().setPixels(0, 0, 5, 3, samples(view));

        assertThat(samples(ImageOps.bilateral(view, 2, 80))).isEqualTo(samples(ImageOps.bilateral(copy, 2, 80)));
        assertThat(samples(parent)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_INT_BGR,
                BufferedImage.TYPE_3BYTE_BGR,
                BufferedImage.TYPE_4BYTE_ABGR,
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY
            })
    void commonTypesAreSharedBothWays(int type) {
        BufferedImage parent = new BufferedImage(11, 9, type);
        BufferedImage back = Picture.of(parent.getSubimage(3, 2, 8, 7)).toImage();
        back.getRaster().setSample(7, 6, 0, 77);

        assertThat(parent.getRaster().getSample(10, 8, 0)).isEqualTo(77);
        assertThat(back.getType()).isEqualTo(type);
    }

    @ParameterizedTest
    @EnumSource(Layout.class)
    void everyFormatBecomesAnImageFromAnyMemory(Layout layout) {
        for (Depth depth : Depth.values()) {
            Format format = Format.of(layout, depth);
            Picture heap =
                    Picture.of(noise(12, 10, BufferedImage.TYPE_INT_ARGB)).convert(format);
            Picture offHeap = Picture.wrap(12, 10, format, Arena.ofAuto().allocate(format.bytes(12, 10)));
            heap.copyTo(offHeap);
            for (Picture whole : new Picture[] {heap, offHeap}) {
                Picture view = whole.view(new Rect(2, 4, 7, 5));
                Picture expected = view.convert(Images.displayable(format));
                Picture back = Picture.of(view.toImage());
                assertThat(back.format()).isEqualTo(expected.format());
                for (int i = 0; i < 35 * back.layout().channels(); i++) {
                    assertThat(back.sample(i % 7, i / 7 % 5, i / 35))
                            .isEqualTo(expected.sample(i % 7, i / 7 % 5, i / 35));
                }
            }
        }
    }

    @Test
    void aBandedRasterKeepsItsSixteenBits() {
        WritableRaster raster =
                Raster.createWritableRaster(new BandedSampleModel(DataBuffer.TYPE_USHORT, 3, 2, 3), null);
        raster.setPixel(2, 1, new int[] {1, 40001, 65535});
        ComponentColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB), false, false, Transparency.OPAQUE, DataBuffer.TYPE_USHORT);
        Picture picture = Picture.of(new BufferedImage(model, raster, false, null));

        assertThat(IntStream.range(0, 3).mapToDouble(c -> picture.sample(2, 1, c)))
                .containsExactly(1.0, 40001.0, 65535.0);
    }

    @Test
    void aTypeThatCannotHoldTheResultIsNotUsed() {
        Picture translucent = Picture.of(noise(4, 4, BufferedImage.TYPE_INT_ARGB));
        for (int type : new int[] {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_GRAY}) {
            assertThat(Images.toImageLike(translucent, new BufferedImage(1, 1, type))
                            .getType())
                    .isEqualTo(BufferedImage.TYPE_INT_ARGB);
        }
    }
}
