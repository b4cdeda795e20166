package dev.whirl.tornado;

import static dev.whirl.endurance.EnduranceSuite.assertSame;
import static dev.whirl.endurance.EnduranceSuite.noise;
import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.CrossFade;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Report;
import dev.whirl.Result;
import dev.whirl.endurance.ChildJvm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What crosses to and from the device, by the bytecodes that TornadoVM prints as it runs them. */
class TransfersTest {
    private static final Format RGB = Format.of(Layout.RGB);
    private static final int SIDE = 256;
    private static final int FRAMES = 5;
    private static final String MARK = "a record starts or ends";
    private static final Pattern SIZE = Pattern.compile("size=(\\d+)");

    @Test
    void aPipelineAndASeriesEachUploadOnceAndPointOperationsAreFused(@TempDir Path folder) throws Exception {
        var _ = TestDevice.options();
        ChildJvm child = ChildJvm.run(folder, List.of("-Dtornado.print.bytecodes=true"), Child.class);
        assertThat(child.status()).as(child.err()).isZero();
        // A plan's first run also sends its working arrays, so each record starts at a second run.
        String[] records = child.out().split(MARK, -1);
        String pipeline = records[1];
        String laterFrames = records[3];

        assertThat(pictureCopies(pipeline, "TRANSFER_HOST_TO_DEVICE"))
                .as(pipeline)
                .isOne();
        assertThat(pictureCopies(pipeline, "TRANSFER_DEVICE_TO_HOST"))
                .as(pipeline)
                .isZero();
        assertThat(pipeline.lines().filter(line -> line.contains("LAUNCH"))).hasSize(2);
        assertThat(pictureCopies(laterFrames, "TRANSFER_HOST_TO_DEVICE"))
                .as(laterFrames)
                .isZero();
        assertThat(laterFrames.lines().filter(line -> line.contains("LAUNCH"))).hasSize(FRAMES - 1);
    }

    /** Copies that took place and are large enough to hold a picture. The one download is asked for after the bytecodes. */
    private static long pictureCopies(String log, String bytecode) {
        return log.lines()
                .filter(line -> line.contains(bytecode) && !line.contains("Present"))
                .flatMap(line -> SIZE.matcher(line).results())
                .filter(size -> Long.parseLong(size.group(1)) >= SIDE * SIDE)
                .count();
    }

    static final class Child {
        private Child() {}

        public static void main(String[] args) {
            Picture input = noise(SIDE, SIDE, RGB, 1);
            Pipeline pipeline =
                    Pipeline.parse("bilateral=1:25,brightness=9,contrast=1.1,gamma=1.2,saturation=0.8,invert");
            pipeline.run(input, TestDevice.engine());
            System.out.println(MARK);
            Report report = pipeline.run(input, TestDevice.engine()).report();
            assertThat(List.of(report.uploads(), report.kernels(), report.downloads()))
                    .containsExactly(1, 2, 1);

            System.out.println(MARK);
            Picture other = noise(SIDE, SIDE, RGB, 2);
            List<Result> frames = new ArrayList<>();
            new CrossFade(input, other).frames(FRAMES, TestDevice.engine(), frame -> {
                if (frames.isEmpty()) {
                    System.out.println(MARK);
                }
                frames.add(frame);
            });
            assertThat(frames.stream()
                            .mapToInt(frame -> frame.report().uploads())
                            .sum())
                    .isOne();
            assertSame(frames.getFirst().picture(), input);
            assertSame(frames.getLast().picture(), other);
        }
    }
}
