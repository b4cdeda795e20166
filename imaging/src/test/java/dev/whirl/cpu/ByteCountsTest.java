package dev.whirl.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.conformance.TestPictures;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Splat;
import dev.whirl.graph.Step;
import dev.whirl.graph.Summarize;
import dev.whirl.op.Canvas;
import dev.whirl.op.shared.Counting;
import java.util.IdentityHashMap;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ByteCountsTest {
    /** The largest has several bands, of an odd number of rows. */
    private static final int[][] SIZES = {{1, 1}, {13, 7}, {1111, 131}};

    @ParameterizedTest
    @EnumSource
    void countsEachChannelAsTheGeneralPathDoes(Layout layout) {
        assumeTrue(Loops.BEST.hasVectors() || !layout.isSubsampled());
        for (int[] size : SIZES) {
            Picture noise = ByteCases.noise(size[0], size[1], Format.of(layout), new Random(size[0]));
            Pack general = Keep.raw(Counting.bands(new Keep(Canvas.of(noise).straight()), null));
            assertThat(ByteCounts.stored(general, new IdentityHashMap<>())).isEmpty();
            byte[] expected = bytes(general);
            for (Picture picture : ByteCases.homes(noise)) {
                Splat bands = Counting.bands(Canvas.of(picture).straight(), null);
                assertThat(ByteCounts.stored(Keep.raw(bands), new IdentityHashMap<>()))
                        .isPresent();
                assertThat(ByteCases.everywhere(Keep.raw(bands)))
                        .as("%s", picture)
                        .isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GRAY", "BGR", "RGBX", "YUV420", "NV12"})
    void addsUpLumaAsTheGeneralPathDoes(Layout layout) {
        assumeTrue(Loops.BEST.hasVectors());
        for (int[] size : SIZES) {
            Canvas noise = Canvas.of(ByteCases.noise(size[0], size[1], Format.of(layout), new Random(size[0])));
            Pack fast = curve(noise);
            Pack general = curve(noise.withStraight(new Keep(noise.straight())));
            assertThat(countsBytes(fast)).isTrue();
            assertThat(countsBytes(general)).isFalse();
            assertThat(ByteCases.everywhere(fast)).isEqualTo(bytes(general));
        }
    }

    private static Pack curve(Canvas canvas) {
        return Keep.raw(((Step.Curve) Counting.curve(canvas, Summarize.Rule.EQUALIZE)).table());
    }

    private static boolean countsBytes(Pack root) {
        return new Graph(root)
                .nodes().stream()
                        .anyMatch(node ->
                                ByteCounts.summed(node, new IdentityHashMap<>()).isPresent());
    }

    private static byte[] bytes(Pack graph) {
        return TestPictures.bytes(Engines.cpu().run(graph).picture());
    }
}
