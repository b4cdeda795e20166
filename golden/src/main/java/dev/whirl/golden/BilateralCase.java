package dev.whirl.golden;

import dev.whirl.Engine;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.op.filter.Bilateral;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * The bilateral filter. The reference truncates where Whirl rounds, so about half the samples differ by a level.
 *
 * <p>In 4:2:0 four of its threads race to write each chroma sample. {@code candidates.bin} holds all four values, as a
 * full-size U and V plane, and Whirl must give their mean.
 */
final class BilateralCase implements GoldenCase {
    private final String name;
    private final Pipeline filter;
    private final Picture input;
    private final Picture expected;
    private final List<String> faults;

    BilateralCase(CaseFiles files, Layout layout) throws IOException {
        name = files.name;
        filter = Pipeline.of(new Bilateral(files.number("sigmaS"), files.number("sigmaR"), files.integer("window", 1)));
        int width = files.integer("width", 1);
        int height = files.integer("height", 1);
        input = files.picture("input.bin", width, height, Format.of(layout));
        expected = files.picture("expected.bin", width, height, Format.of(layout));
        boolean consistent = !layout.isSubsampled()
                || averageChroma(expected, files.picture("candidates.bin", width, 2 * height, Format.of(Layout.GRAY)));
        faults = consistent ? List.of() : List.of("a chroma sample in expected.bin is none of its four candidates");
    }

    /** Replaces each chroma sample by the mean of its candidates, and tells whether each had been one of them. */
    private static boolean averageChroma(Picture picture, Picture candidates) {
        boolean consistent = true;
        for (int channel = 1; channel <= 2; channel++) {
            int top = (channel - 1) * picture.height();
            for (int y = 0; y < picture.height(); y += 2) {
                for (int x = 0; x < picture.width(); x += 2) {
                    int right = Math.min(x + 1, picture.width() - 1);
                    int below = Math.min(y + 1, picture.height() - 1);
                    double[] four = {
                        candidates.sample(x, top + y, 0),
                        candidates.sample(right, top + y, 0),
                        candidates.sample(x, top + below, 0),
                        candidates.sample(right, top + below, 0)
                    };
                    double winner = picture.sample(x, y, channel);
                    consistent &= Arrays.stream(four).anyMatch(candidate -> candidate == winner);
                    picture.setSample(x, y, channel, Arrays.stream(four).sum() / 4);
                }
            }
        }
        return consistent;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Outcome run(Engine engine) {
        return Outcome.of(name, expected, filter.run(input, engine).picture(), Tolerance.ONE_LEVEL, faults);
    }
}
