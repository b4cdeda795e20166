package dev.whirl.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rgba;
import dev.whirl.conformance.TestPictures;
import dev.whirl.graph.Pack;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilterShortcutTest {
    @BeforeEach
    void needsVectors() {
        assumeTrue(Loops.BEST instanceof VectorLoops);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "blur=0.4",
                "blur=1",
                "blur=3.9",
                "sharpen=1:1",
                "sharpen=2.2:2",
                "convolve=0 -1 0 -1 5 -1 0 -1 0",
                "convolve=1 2 3 4 5 6 7 8 9 1 0 -2 3 3 1:5",
                "convolve=1 2 4:3",
                "convolve=3 -1 7:1",
                "resize=97:61:nearest",
                "resize=401:150:nearest",
                "resize=97:61:bilinear",
                "resize=97:61:area",
                "resize=333:131:lanczos",
                "resize=9:5",
                "resize=2:1:area",
                "cover=31:57"
            })
    void agreesWithTheGeneralPath(String text) {
        Random random = new Random(text.hashCode());
        for (Layout layout : Layout.values()) {
            int even = layout.isSubsampled() && !text.contains("resize") ? ~1 : ~0;
            for (int most : new int[] {6, 200}) {
                int width = (2 + random.nextInt(most)) & even;
                int height = (2 + random.nextInt(most / 2)) & even;
                Picture input = SpatialCases.noise(width, height, Format.of(layout), random);
                Pack graph = SpatialCases.graph(text, text.contains("nearest") ? input : SpatialCases.opaque(input));
                assertThat(FilterShortcut.of(graph)).as("%s on %s", text, input).isPresent();
                SpatialCases.assertLikeTheGeneralPath(graph, text + " on " + input);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"resize=640:77", "resize=100:400", "resize=100:77:nearest", "blur=2"})
    void cutsLargerPicturesIntoStrips(String text) {
        for (Layout layout : new Layout[] {Layout.BGR, Layout.NV12}) {
            Pack graph = SpatialCases.graph(text, SpatialCases.noise(640, 400, Format.of(layout), new Random(1)));
            assertThat(FilterShortcut.of(graph)).isPresent();
            SpatialCases.assertLikeTheGeneralPath(graph, text + " on " + layout);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"blur=3", "sharpen=1:4", "convolve=0 -1 0 -1 5 -1 0 -1 0", "resize=29:50:lanczos"})
    void keepsEveryLevelFlat(String text) {
        for (int level = 0; level < 256; level++) {
            Rgba color = new Rgba(level, 255 - level, level / 2, 255);
            Pack graph = SpatialCases.graph(text, TestPictures.flat(12, 8, Format.of(Layout.RGB), color));
            assertThat(FilterShortcut.of(graph)).isPresent();
            assertThat(TestPictures.bytes(new CpuEngine(1).run(graph).picture()))
                    .isEqualTo(TestPictures.bytes(
                            TestPictures.flat(graph.width(), graph.height(), graph.format(), color)));
        }
    }

    @Test
    void leavesAnyTransparencyToTheGeneralPath() {
        for (Layout layout : new Layout[] {Layout.GRAY_ALPHA, Layout.ABGR, Layout.BGRA}) {
            for (int i = 0; i < 7 * 3; i++) {
                Picture input = SpatialCases.opaque(SpatialCases.noise(7, 3, Format.of(layout), new Random(i)));
                input.setSample(i % 7, i / 7, layout.colorChannels(), 254);
                assertThat(FilterShortcut.of(SpatialCases.graph("blur=1", input)))
                        .isEmpty();
            }
        }
    }
}
