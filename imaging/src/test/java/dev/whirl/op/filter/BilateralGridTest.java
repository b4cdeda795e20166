package dev.whirl.op.filter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.conformance.TestPictures;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The grid's error against the exact filter. It prints the figures that docs/pipelines.md quotes. */
class BilateralGridTest {
    @ParameterizedTest
    @ValueSource(strings = {"camera", "chelsea", "coffee", "kodim23", "astronaut"})
    void staysNearTheExactFilterOnPhotographs(String name) throws IOException {
        Picture photo = Pictures.read(TestPictures.corpus("photos/" + name + ".png"));
        for (int sigmaS : new int[] {3, 8, 16}) {
            byte[] exact =
                    TestPictures.bytes(Pipeline.of(new Bilateral(sigmaS, 25)).apply(photo));
            byte[] grid = TestPictures.bytes(
                    Pipeline.of(new BilateralGrid(sigmaS, 25)).apply(photo));
            int[] errors = IntStream.range(0, exact.length)
                    .map(i -> Math.abs((exact[i] & 255) - (grid[i] & 255)))
                    .sorted()
                    .toArray();
            double mean = Arrays.stream(errors).average().orElseThrow();
            System.out.printf(
                    Locale.ROOT,
                    "%s, sigmaS %d: mean %.2f, 99th percentile %d%n",
                    name,
                    sigmaS,
                    mean,
                    errors[errors.length / 100 * 99]);
            assertThat(mean).isLessThan(2.5);
        }
    }
}
