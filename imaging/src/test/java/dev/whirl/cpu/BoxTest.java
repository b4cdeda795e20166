package dev.whirl.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rgba;
import dev.whirl.conformance.TestPictures;
import dev.whirl.graph.Pack;
import java.util.IdentityHashMap;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoxTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 15, 16, 47, 100, 1000})
    void bytesAgreeWithTheGeneralPath(int radius) {
        Random random = new Random(radius);
        for (Layout layout : Layout.values()) {
            int even = layout.isSubsampled() ? ~1 : ~0;
            for (int most : new int[] {5, 170}) {
                int width = (2 + random.nextInt(most)) & even;
                int height = (2 + random.nextInt(most)) & even;
                Picture input = SpatialCases.noise(width, height, Format.of(layout), random);
                Pack graph = SpatialCases.graph("box=" + radius, input);
                assertThat(BoxShortcut.of(graph)).isPresent();
                SpatialCases.assertLikeTheGeneralPath(graph, "box " + radius + " on " + input);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "invert,box=1",
                "invert,box=40",
                "blur=1,box=16,rotate=20",
                "box=3,box=30,resize=70:90,box=300",
                "box=5,sharpen",
                "box=20,blur=5,box=2"
            })
    void stagesAgreeWithTheGeneralPath(String text) {
        Random random = new Random(text.hashCode());
        for (int i = 0; i < 8; i++) {
            Format format = TestPictures.FORMATS.get(random.nextInt(TestPictures.FORMATS.size()));
            Picture input = SpatialCases.noise(1 + random.nextInt(250), 1 + random.nextInt(150), format, random);
            Pack graph = SpatialCases.graph(text, input);
            assertThat(BoxStages.of(graph, new IdentityHashMap<>())).isPresent();
            SpatialCases.assertLikeTheGeneralPath(graph, text + " on " + input);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 90, 91, 1000})
    void keepsFlatPicturesFlat(int radius) {
        for (Layout layout : Layout.values()) {
            for (Rgba color : new Rgba[] {Rgba.WHITE, new Rgba(201, 7, 90, 3)}) {
                for (Depth depth : new Depth[] {Depth.U8, Depth.U16}) {
                    Picture flat = TestPictures.flat(38, 70, Format.of(layout, depth), color);
                    Pack graph = SpatialCases.graph("box=" + radius, flat);
                    assertThat(TestPictures.largestDifference(
                                    new CpuEngine(2).run(graph).picture(), flat))
                            .as("%s in %s", color, flat)
                            .isZero();
                }
            }
        }
    }
}
