package dev.whirl.bench.suite;

import dev.whirl.Engine;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import dev.whirl.Picture;
import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Inputs;
import dev.whirl.bench.work.Job;
import dev.whirl.bench.work.Size;
import dev.whirl.bench.work.Stopwatch;
import dev.whirl.bench.work.Works;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Times the first call of a new JVM, opening the engine included, and its first thousand. Its arguments are a row's name, a
 * size, a folder, and the seconds after which the remaining calls are counted at the latest pace instead of being made.
 */
public final class ColdCalls {
    private static final int CALLS = 1000;
    private static final int PACE_CALLS = 9;

    private ColdCalls() {}

    public static void main(String[] args) {
        Job job = Works.named(args[0]).job().apply(new Inputs(Size.parse(args[1]), Path.of(args[2])));
        long start = System.nanoTime();
        try (Engine engine = Engines.open(EngineOptions.fromSystemProperties())) {
            Picture first = job.onPicture().apply(engine);
            double[] millis = new double[CALLS];
            millis[0] = (System.nanoTime() - start) / 1e6;
            int made = 1;
            for (double total = millis[0];
                    made < CALLS && (made <= PACE_CALLS || total < 1e3 * Double.parseDouble(args[3]));
                    made++) {
                millis[made] = Stopwatch.once(() -> job.onPicture().apply(engine));
                total += millis[made];
            }
            Arrays.fill(millis, made, CALLS, Stopwatch.median(Arrays.copyOfRange(millis, made - PACE_CALLS, made)));
            Difference error = job.check().apply(first);
            System.out.println("ok " + millis[0] + " " + Arrays.stream(millis).sum() + " " + error.worst() + " "
                    + error.mean() + " " + error.far());
        }
    }
}
