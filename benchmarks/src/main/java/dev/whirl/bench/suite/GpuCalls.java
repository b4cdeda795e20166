package dev.whirl.bench.suite;

import dev.whirl.Device;
import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.Engines;
import dev.whirl.ImageOps;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Result;
import dev.whirl.bench.page.Page;
import dev.whirl.bench.page.Row;
import dev.whirl.bench.page.Table;
import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Inputs;
import dev.whirl.bench.work.Stopwatch;
import dev.whirl.bench.work.Tolerance;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import dev.whirl.op.filter.Bilateral;
import dev.whirl.video.Clips;
import dev.whirl.video.FrameSink;
import dev.whirl.video.FrameSource;
import dev.whirl.video.ProgressListener;
import dev.whirl.video.Ratio;
import dev.whirl.video.Summary;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The GPU's rows that are about whole calls rather than kernels. */
record GpuCalls(Inputs inputs, Stopwatch stopwatch, Device device, Engine engine) {
    private static final String RESULT = "result";
    private static final String RAN_ON = "ran on";
    private static final long WARM_UP_NANOS = 15_000_000_000L;
    private static final int WARM_UP_FRAMES = 30;
    private static final Pipeline BILATERAL = Pipeline.of(new Bilateral(3, 25, 9));

    void table(Page page) {
        Table table = page.table(
                "Whole calls",
                "The bilateral has window 9. `ImageOps` runs on `auto`, once that has moved to the GPU.",
                List.of(RESULT, RAN_ON, Row.PIXELS));
        table.add("ImageOps.bilateral, INT_RGB", row -> imageOps(inputs.get("photo-bgrx"), row));
        table.add("ImageOps.bilateral, 3BYTE_BGR", row -> imageOps(inputs.get("photo"), row));
        table.add("compilations for a new sigmaR", this::newSigma);
        table.add("NV12 stream, bilateral and logo", this::stream);
    }

    private void imageOps(Picture input, Row row) {
        BufferedImage image = input.toImage();
        Supplier<BufferedImage> call = () -> ImageOps.bilateral(image, 3, 25, 9);
        long end = System.nanoTime() + (device.gpu() ? WARM_UP_NANOS : 0);
        do {
            Stopwatch.once(call);
        } while (lastDevice().engine() == EngineKind.CPU && System.nanoTime() < end);
        // Now and then auto tries the slower engine again, so no one call tells where the rest ran.
        Map<String, Integer> places = new HashMap<>();
        double millis = new Stopwatch(3 * stopwatch.seconds()).warm(() -> {
            BufferedImage result = call.get();
            places.merge(
                    lastDevice().engine() == EngineKind.CPU
                            ? "CPU"
                            : lastDevice().backend(),
                    1,
                    Integer::sum);
            return result;
        });
        row.judged(RESULT, millis, " ms", "≤8", millis <= 8);
        check(Picture.of(call.get()), BILATERAL, input, row);
        row.text(
                RAN_ON,
                Collections.max(places.entrySet(), Map.Entry.comparingByValue()).getKey());
    }

    private static Device lastDevice() {
        return Engines.lastReport().orElseThrow().device();
    }

    private void newSigma(Row row) {
        Picture photo = inputs.get("photo");
        BILATERAL.run(photo, engine);
        Pipeline other = Pipeline.of(new Bilateral(3, 31.5, 9));
        Result result = other.run(photo, engine);
        row.judged(
                RESULT,
                result.report().compilations(),
                "",
                "none",
                result.report().compilations() == 0);
        row.text(RAN_ON, device.backend());
        check(result.picture(), other, photo, row);
    }

    private void stream(Row row) throws IOException {
        Picture frame = inputs.get("photo-nv12");
        Pipeline pipeline = BILATERAL.then(new Overlay(Layer.of(inputs.get("logo")), 8, 8));
        List<Picture> last = new ArrayList<>();
        stream(frame, pipeline, 1, _ -> {});
        double rate = stream(frame, pipeline, WARM_UP_FRAMES, written -> {
            last.clear();
            last.add(written.picture().copy());
        });
        for (int round = 0; round < 2; round++) {
            rate = stream(frame, pipeline, WARM_UP_FRAMES + (long) (15 * stopwatch.seconds() * rate), _ -> {});
        }
        row.judged(RESULT, rate, " frames/s", "800", rate >= 800);
        row.text(RAN_ON, device.backend());
        check(last.getFirst(), pipeline, frame, row);
    }

    /** Frames a second. */
    private double stream(Picture frame, Pipeline pipeline, long frames, FrameSink sink) throws IOException {
        try (FrameSource source = FrameSource.repeating(frame, Ratio.of(25), frames)) {
            Summary summary = Clips.stream(source, pipeline, engine, sink, ProgressListener.NONE);
            return 1e9 * summary.frames() / summary.time().toNanos();
        }
    }

    private static void check(Picture result, Pipeline pipeline, Picture input, Row row) {
        row.pixels(Difference.between(result, pipeline.run(input, Engines.cpu()).picture()), Tolerance.ONE_LEVEL);
    }
}
