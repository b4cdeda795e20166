package dev.whirl.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.conformance.TestPictures;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Packed;
import dev.whirl.op.Canvas;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Mask;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ByteShortcutTest {
    private static final String SEPIA = "colormatrix=0.39 0.77 0.19 0.35 0.69 0.17 0.27 0.53 0.13";

    /** The second column has the layouts that must take a shortcut, given the Vector API. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "median=1 | GRAY BGR BGRX",
                "median=2 | GRAY BGR BGRX",
                "median=7 | GRAY BGR BGRX",
                "erode=1 | GRAY BGR BGRX",
                "erode=2 | GRAY BGR BGRX",
                "dilate=3 | GRAY BGR BGRX",
                "dilate=14 | GRAY BGR BGRX",
                "invert | GRAY GRAY_ALPHA BGR BGRX ABGR YUV420 NV12",
                "brightness=30 | GRAY GRAY_ALPHA BGR BGRX ABGR YUV420 NV12",
                "invert,brightness=-7 | GRAY GRAY_ALPHA BGR BGRX ABGR YUV420 NV12",
                "gamma=2.2,contrast=1.4 | GRAY GRAY_ALPHA BGR BGRX RGBA",
                "threshold=100 | GRAY GRAY_ALPHA BGR BGRX RGBA YUV420",
                "threshold | GRAY BGR BGRX RGBA YUV420",
                "flip=vertical | GRAY GRAY_ALPHA BGR BGRX RGBA YUV422 YUV420 NV12",
                "flip | GRAY GRAY_ALPHA BGR BGRX RGBA YUV422 YUV420 NV12",
                "rotate=90 | GRAY GRAY_ALPHA BGR BGRX RGBA YUV444 YUV420 NV12",
                "rotate=180 | GRAY GRAY_ALPHA BGR BGRX RGBA YUV420 NV12",
                "rotate=270 | GRAY GRAY_ALPHA BGR BGRX RGBA YUV444 YUV420 NV12",
                "pad=500:120:4:2:#20406080 | GRAY GRAY_ALPHA BGR BGRX RGBA YUV420 NV12",
                "pad=501:700:3:601:#20406080 | GRAY GRAY_ALPHA BGR BGRX RGBA YUV444"
            })
    void givesTheBytesOfTheGeneralPath(String text, String layouts) {
        check(text, 0, layouts);
    }

    /** Sums in another order may round a half the other way. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "grayscale | BGR BGRX RGBA YUV420",
                "flatten=#4080c0 | GRAY_ALPHA RGBA BGRA ABGR",
                "hue=30 | BGR BGRX RGBA ABGR YUV444 YUV420 NV12",
                "saturation=4 | BGR BGRX RGBA YUV422 YUV420 NV12",
                SEPIA + " | GRAY BGR BGRX RGBA YUV444"
            })
    void matricesAreWithinRoundingOfTheGeneralPath(String text, String layouts) {
        check(text, 1, layouts);
    }

    @ParameterizedTest
    @EnumSource
    void convertsToEveryLayout(Layout to) {
        List<String> layouts = new ArrayList<>(List.of("GRAY", "RGB", "BGR", "BGRX", "YUV420", "NV12"));
        layouts.remove(to.name());
        check("format=" + to.name().toLowerCase(Locale.ROOT), 1, String.join(" ", layouts));
    }

    private static void check(String text, int tolerance, String layouts) {
        Random random = new Random(text.hashCode());
        List<String> taken = new ArrayList<>();
        for (Layout layout : Layout.values()) {
            int[][] sizes = {
                {34 + 2 * random.nextInt(100), 34 + 2 * random.nextInt(20)},
                {33 + 2 * random.nextInt(60), 33},
                {1 + random.nextInt(20), 1 + random.nextInt(6)}
            };
            for (int k = 0; k < sizes.length; k++) {
                Picture input = ByteCases.noise(sizes[k][0], sizes[k][1], Format.of(layout), random);
                if (lower(text, input) instanceof Pack graph && hasShortcut(graph)) {
                    taken.add(k == 0 ? layout.name() : "");
                    compare(text, input, tolerance, random);
                }
            }
        }
        assumeTrue(Loops.BEST.hasVectors());
        assertThat(taken).contains(layouts.split(" "));
    }

    private static void compare(String text, Picture input, int tolerance, Random random) {
        Pack graph = (Pack) lower(text, input);
        Pack general = new Pack(new Keep(graph.source()), graph.format(), graph.coding());
        assertThat(hasShortcut(general)).isFalse();
        byte[] expected = TestPictures.bytes(Engines.cpu().run(general).picture());
        byte[] actual = ByteCases.everywhere(graph);
        int largest = 0;
        int different = 0;
        for (int i = 0; i < expected.length; i++) {
            largest = Math.max(largest, Math.abs((actual[i] & 255) - (expected[i] & 255)));
            different += actual[i] == expected[i] ? 0 : 1;
        }
        assertThat(largest).as("%s on %s", text, input).isLessThanOrEqualTo(tolerance);
        assertThat(different).as("%s on %s", text, input).isLessThanOrEqualTo(2 + expected.length / 100);
        List<Picture> homes = ByteCases.homes(input);
        Picture moved = homes.get(1 + random.nextInt(homes.size() - 1));
        assertThat(TestPictures.bytes(Engines.cpu().run(lower(text, moved)).picture()))
                .as("%s on %s", text, input)
                .isEqualTo(actual);
    }

    @ParameterizedTest
    @CsvSource({
        "median=1,0",
        "median=2,0",
        "dilate=2,0",
        "erode=9,0",
        "hue=30,1",
        "format=yuv420,1",
        "rotate=90,0",
        "flip,0"
    })
    void bandsMeetWithoutSeams(String text, int tolerance) {
        Random random = new Random(text.hashCode());
        compare(text, ByteCases.noise(701, 403, Format.of(Layout.BGR), random), tolerance, random);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gamma=2", "hue=30", SEPIA})
    void worksInPlace(String text) {
        for (Layout layout : List.of(Layout.BGR, Layout.RGBA, Layout.YUV444)) {
            Picture picture = ByteCases.noise(333, 301, Format.of(layout), new Random(1));
            Packed graph = lower(text, picture);
            byte[] expected = TestPictures.bytes(Engines.cpu().run(graph).picture());
            assertThat(TestPictures.bytes(Engines.cpu().run(graph, picture).picture()))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GRAY_ALPHA", "BGRA", "ABGR"})
    void multipliesAndDividesByAlphaAsTheGeneralPathDoes(Layout layout) {
        assumeTrue(Loops.BEST.hasVectors());
        Canvas in = Canvas.of(ByteCases.noise(251, 67, Format.of(layout), new Random(2)));
        for (Canvas out : List.of(in.withStraight(in.premultiplied()), in.withPremultiplied(in.straight()))) {
            Pack graph = (Pack) out.packed();
            Pack general = new Pack(new Keep(graph.source()), graph.format(), graph.coding());
            assertThat(hasShortcut(graph)).isTrue();
            assertThat(ByteCases.everywhere(graph))
                    .isEqualTo(TestPictures.bytes(Engines.cpu().run(general).picture()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"median=1", "median=2", "erode=4"})
    void ranksIgnoreAlphaOnlyWhereItIsFull(String text) {
        assumeTrue(Loops.BEST.hasVectors());
        Random random = new Random(4);
        Picture picture = ByteCases.noise(75, 31, Format.of(Layout.BGR), random).convert(Format.of(Layout.ABGR));
        assertThat(hasShortcut((Pack) lower(text, picture))).isTrue();
        compare(text, picture, 0, random);
        picture.setSample(74, 30, 3, 254);
        assertThat(hasShortcut((Pack) lower(text, picture))).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"BGR", "BGRX", "RGBA", "ABGR", "NV12"})
    void scalesAlphaAsTheGeneralPathDoes(Layout layout) {
        assumeTrue(Loops.BEST.hasVectors());
        Random random = new Random(5);
        Picture picture = ByteCases.noise(331, 205, Format.of(layout), random);
        List<Mask> masks = List.of(
                new Mask(Layer.of(ByteCases.noise(331, 205, Format.of(Layout.GRAY), random)), Mask.Source.LUMA),
                new Mask(Layer.of(ByteCases.noise(331, 205, Format.of(Layout.BGRA), random)), Mask.Source.ALPHA));
        for (Mask mask : masks) {
            Pack graph = (Pack) mask.lower(Canvas.of(picture)).packed();
            Pack general = new Pack(new Keep(graph.source()), graph.format(), graph.coding());
            assertThat(hasShortcut(graph)).isTrue();
            assertThat(ByteCases.everywhere(graph))
                    .isEqualTo(TestPictures.bytes(Engines.cpu().run(general).picture()));
        }
    }

    @Test
    void turnsPicturesTooLargeForOneTile() {
        Random random = new Random(3);
        for (Layout layout : List.of(Layout.GRAY, Layout.BGR, Layout.NV12)) {
            compare("rotate=270", ByteCases.noise(262, 1602, Format.of(layout), random), 0, random);
        }
    }

    @Test
    void flatStaysFlat() {
        Picture flat = Picture.allocate(131, 37, Format.of(Layout.BGR));
        flat.plane(0).bytes().fill((byte) 77);
        Picture yuv = Pipeline.parse("format=yuv420").run(flat, Engines.cpu()).picture();
        byte[] bytes = TestPictures.bytes(yuv);
        assertThat(Arrays.copyOf(bytes, 131 * 37)).containsOnly(Math.round(16 + 77 * 219f / 255));
        assertThat(Arrays.copyOfRange(bytes, 131 * 37, bytes.length)).containsOnly(128);
    }

    private static Packed lower(String text, Picture input) {
        return Pipeline.parse(text).lower(Canvas.of(input)).packed();
    }

    private static boolean hasShortcut(Pack graph) {
        return ByteShortcut.of(graph, new CpuEngine(1).keep(graph)).isPresent();
    }
}
