package dev.whirl.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.graph.Pack;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WarpShortcutTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "rotate=30",
                "rotate=-161:false",
                "rotate=44:color=#20406080",
                "affine=1 0.2 0 0 1 0",
                "affine=2.5 0 -40 0.1 3 -9",
                "affine=1 0 280.5 0 1 -70",
                "perspective=1 0 0 0 1 0 0.0002 0.0001 1"
            })
    void agreesWithTheGeneralPath(String text) {
        assumeTrue(Loops.BEST instanceof VectorLoops);
        Random random = new Random(text.hashCode());
        for (Layout layout : Layout.values()) {
            for (int most : layout.isSubsampled() ? new int[0] : new int[] {4, 350}) {
                int width = 2 + random.nextInt(most);
                Picture input = SpatialCases.noise(width, 2 + random.nextInt(most / 3), Format.of(layout), random);
                Pack graph = SpatialCases.graph(text, input);
                assertThat(WarpShortcut.of(graph)).as("%s on %s", text, input).isPresent();
                SpatialCases.assertLikeTheGeneralPath(graph, text + " on " + input);
            }
        }
    }
}
