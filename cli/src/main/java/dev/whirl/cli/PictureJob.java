package dev.whirl.cli;

import dev.whirl.Engine;
import dev.whirl.Pipeline;
import dev.whirl.ReadOptions;
import dev.whirl.Report;
import dev.whirl.Result;
import dev.whirl.WriteOptions;
import dev.whirl.io.Frames;
import java.util.function.Consumer;

/** What {@code whirl apply} does to each image file. */
record PictureJob(Pipeline pipeline, Engine engine, ReadOptions reading, WriteOptions writing) {
    /** The frames with the pipeline applied to each. */
    Frames filter(Frames frames, Consumer<Report> reports) {
        return pipeline.operations().isEmpty()
                ? frames
                : frames.map(picture -> {
                    Result result = pipeline.run(picture, engine);
                    reports.accept(result.report());
                    return result.picture();
                });
    }
}
