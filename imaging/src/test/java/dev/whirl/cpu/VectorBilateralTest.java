package dev.whirl.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Rect;
import dev.whirl.graph.BilateralPass;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Planes;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VectorBilateralTest {
    private static final Rect BOUNDS = new Rect(0, 0, 37, 6);

    @ParameterizedTest
    @CsvSource({"1,1", "1,3", "2,1", "2,3", "3,1", "3,3", "4,1", "4,3"})
    void followsAGuideAsThePlainLoopsDo(int channels, int guides) {
        assumeTrue(Loops.BEST instanceof VectorLoops);
        Random random = new Random(10L * channels + guides);
        BilateralPass node = new BilateralPass(planes(channels), planes(guides), 2, 2, 60);
        Scratch scratch = Scratch.borrow(Thread.currentThread());
        BilateralWindow window =
                new BilateralWindow(node, noise(channels, random), noise(guides, random), BOUNDS, scratch);
        PlainBilateral plain = new PlainBilateral(window);
        VectorBilateral vector = new VectorBilateral(window);
        for (int y = 0; y < BOUNDS.height(); y++) {
            plain.row(y);
            float[] expected = shifts(window);
            vector.row(y);
            assertThat(shifts(window)).containsExactly(expected, within(0.25f));
        }
    }

    /** How far each sample of the last row moves. */
    private static float[] shifts(BilateralWindow window) {
        float[] shifts = new float[window.sums.length * window.width];
        for (int i = 0; i < shifts.length; i++) {
            shifts[i] = window.sums[i / window.width][i % window.width] / window.totals[i % window.width];
        }
        return shifts;
    }

    private static Planes planes(int channels) {
        return Keep.table(BOUNDS.width(), BOUNDS.height(), channels, new float[(int) BOUNDS.area() * channels]);
    }

    private static Tile noise(int channels, Random random) {
        Tile tile = Tile.allocate(BOUNDS, channels);
        for (float[] row : tile.allRows()) {
            for (int i = 0; i < BOUNDS.width(); i++) {
                row[i] = random.nextFloat(60, 255);
            }
        }
        return tile;
    }
}
