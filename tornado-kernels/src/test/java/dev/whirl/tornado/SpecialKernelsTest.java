package dev.whirl.tornado;

import static dev.whirl.conformance.TestPictures.largestDifference;
import static dev.whirl.conformance.TestPictures.noise;
import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Depth;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Histogram;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.graph.Packed;
import dev.whirl.op.Canvas;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The kernels that only some graphs and formats get, which the conformance suite may pass by. */
class SpecialKernelsTest {
    /** Around the widths and heights that threads, words and work groups have, and some at random. */
    private static List<Picture> pictures(Format format) {
        Random random = new Random(format.toString().hashCode());
        List<Picture> pictures = new ArrayList<>();
        for (int width : new int[] {131, 128, 33, 13, 12 + random.nextInt(60), 12 + random.nextInt(60)}) {
            pictures.add(noise(width, width == 131 ? 67 : 12 + random.nextInt(40), format, width));
        }
        return pictures;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "contrast=1.7 | BGR | scale_bytes | 1",
                "crop=7:5:3:2 | RGB | scale_bytes | 0",
                "gamma=2.2,invert | GRAY | look_up_bytes | 0",
                "threshold=100 | BGR | steps | 0",
                "format=yuv420 | RGB | pack_yuv | 1",
                "format=nv12 | BGRA | pack_yuv | 1",
                "format=bgr | NV12 | unpack | 1",
                "median=1 | BGRX | rank_of_bytes | 0",
                "median=2 | RGB | median_of_25 | 0",
                "dilate=2 | BGR | rank_of_bytes | 0",
                "sobel | RGB | steps weigh_nine steps | 1",
                "blur=1.5 | ABGR | convolve_both | 1",
                "resize=50:20:nearest | RGBA | pick | 0",
                "resize=200:100,sharpen,saturation=1.2 | RGB | resample convolve_both steps | 1"
            })
    void isChosenAndAgreesWithTheCpu(String text, Layout layout, String kernels, int levels) {
        Pipeline pipeline = Pipeline.parse(text);
        for (Picture input : pictures(Format.of(layout))) {
            Packed graph = pipeline.lower(Canvas.of(input)).packed();
            assertThat(Lowering.of(graph, graph.bounds(), new IdentityHashMap<>()).code.stream()
                            .map(code -> code.kernel().key())
                            .collect(Collectors.joining(" ")))
                    .as("%s", input)
                    .isEqualTo(kernels);
            Picture actual = TestDevice.engine().run(graph).picture();
            assertThat(largestDifference(actual, Engines.cpu().run(graph).picture()))
                    .as("%s", input)
                    .isLessThanOrEqualTo(levels);
        }
    }

    /** A flat picture fills one bin of every thread as far as it can go. */
    @ParameterizedTest
    @CsvSource({"BGR, U8", "GRAY_ALPHA, U16"})
    void countsExactly(Layout layout, Depth depth) {
        Format format = Format.of(layout, depth);
        for (Picture input :
                List.of(noise(1031, 150, format, 1), Picture.allocate(1024, 150, format), noise(3, 300, format, 2))) {
            Histogram actual = Histogram.of(input, TestDevice.engine());
            Histogram expected = Histogram.of(input, Engines.cpu());
            for (int c = 0; c < layout.channels(); c++) {
                assertThat(actual.counts(c)).as("%s", input).isEqualTo(expected.counts(c));
            }
        }
    }
}
