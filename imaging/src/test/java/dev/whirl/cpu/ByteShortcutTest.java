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
import dev.whirl.op.Canvas;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ByteShortcutTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "median=1",
                "median=2",
                "median=7",
                "erode=1",
                "dilate=9",
                "invert",
                "flip=vertical",
                "flip",
                "rotate=90",
                "rotate=270",
                "pad=500:120:color=#20406080",
                "gamma=2.2,contrast=1.4"
            })
    void givesTheBytesOfTheGeneralPath(String text) {
        Random random = new Random(text.hashCode());
        int taken = 0;
        for (Layout layout : Layout.values()) {
            Picture input = TestPictures.noise(33 + random.nextInt(400), 33 + random.nextInt(60), Format.of(layout), 1);
            Pack graph = (Pack) Pipeline.parse(text).lower(Canvas.of(input)).packed();
            if (ByteShortcut.of(graph).isPresent()) {
                taken++;
                Pack general = new Pack(new Keep(graph.source()), graph.format(), graph.coding());
                assertThat(ByteShortcut.of(general)).isEmpty();
                assertThat(TestPictures.bytes(Engines.cpu().run(graph).picture()))
                        .as("%s on %s", text, input)
                        .isEqualTo(TestPictures.bytes(Engines.cpu().run(general).picture()));
            }
        }
        assumeTrue(Loops.BEST instanceof VectorLoops);
        assertThat(taken).isGreaterThanOrEqualTo(5);
    }
}
