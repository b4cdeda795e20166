package dev.whirl.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Rect;
import dev.whirl.graph.Taps;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorResamplerTest {
    @BeforeEach
    void needsVectors() {
        assumeTrue(Loops.BEST instanceof VectorLoops);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.7, 1, 1.5, 2.1, 3.3, 5})
    void givesTheWeightedSumsInAnyPart(double scale) {
        Random random = new Random(Double.hashCode(scale));
        for (int round = 0; round < 10; round++) {
            int outputs = 20 + random.nextInt(100);
            int count = 1 + random.nextInt(12);
            Taps taps = Taps.of(
                    outputs,
                    (int) (outputs * scale) + 1,
                    i -> (int) (i * scale) - count / 2,
                    _ -> random.doubles(count, -1, 1).toArray());
            int x = random.nextInt(outputs);
            Rect part = new Rect(x, 3, 1 + random.nextInt(outputs - x), 1 + random.nextInt(5));
            Rect held = Rect.between(taps.lowest(x, part.right()) - 2, 2, taps.limit(x, part.right()), part.bottom());
            Tile source = Tile.allocate(held, 1 + random.nextInt(4));
            for (float[] row : source.allRows()) {
                Arrays.fill(row, Float.NaN);
                for (int i = 0; i < held.width(); i++) {
                    row[i] = random.nextFloat(255);
                }
            }
            Tile result = Tile.allocate(part, source.channels());

            VectorResampler.of(taps).orElseThrow().apply(source, result, Scratch.borrow(Thread.currentThread()));

            double largest = 0;
            for (int c = 0; c < source.channels(); c++) {
                for (int y = part.y(); y < part.bottom(); y++) {
                    for (int i = x; i < part.right(); i++) {
                        double sum = 0;
                        for (int k = 0; k < taps.count(); k++) {
                            sum += (double) taps.weight(i, k) * source.row(c, y)[taps.first(i) + k - held.x()];
                        }
                        largest = Math.max(largest, Math.abs(result.row(c, y)[i - x] - sum));
                    }
                }
            }
            assertThat(largest).as("%s", part).isLessThan(1e-3);
        }
    }

    @Test
    void declinesTapsThatAreFarApartOrOutOfOrder() {
        double[] one = {1};
        assertThat(VectorResampler.of(Taps.of(40, 800, i -> 20 * i, _ -> one))).isEmpty();
        assertThat(VectorResampler.of(Taps.of(40, 40, i -> 39 - i, _ -> one))).isEmpty();
    }
}
