package dev.whirl;

import dev.whirl.awt.Images;
import dev.whirl.op.Canvas;
import dev.whirl.op.Operation;
import dev.whirl.op.PipelineText;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.Serial;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Operations applied one after another, as one graph. A pipeline is immutable and thread-safe, never modifies its input,
 * and round-trips through its text, which is also its serialised form.
 *
 * <p>Calls that take no engine use {@link Engines#shared}.
 */
@SuppressWarnings("serial") // The fields are never written: see writeReplace.
public final class Pipeline implements Serializable {
    private final List<Operation> operations;

    private Pipeline(List<? extends Operation> operations) {
        PipelineText.checkLength(operations.size());
        this.operations = List.copyOf(operations);
    }

    public static Pipeline of(Operation... operations) {
        return new Pipeline(List.of(operations));
    }

    public static Pipeline of(List<? extends Operation> operations) {
        return new Pipeline(operations);
    }

    /**
     * Reads text such as {@code bilateral=3:25,resize=width=1280}, and loads any files that its steps name.
     *
     * @throws IllegalArgumentException if the text is wrong; the message says where and what was expected
     * @throws java.io.UncheckedIOException if a file that a step names cannot be read
     */
    public static Pipeline parse(String text) {
        return new Pipeline(PipelineText.parse(text, Path.of("")));
    }

    /** Reads a saved pipeline. Files that it names are looked for relative to its own folder. */
    public static Pipeline load(Path file) throws IOException {
        return new Pipeline(PipelineFile.read(file));
    }

    /** Writes this pipeline as text, one step a line. An existing file is replaced, whole or not at all. */
    public void save(Path file) throws IOException {
        PipelineFile.write(operations, file);
    }

    public List<Operation> operations() {
        return operations;
    }

    /** This pipeline with one more step. */
    public Pipeline then(Operation next) {
        List<Operation> longer = new ArrayList<>(operations);
        longer.add(next);
        return new Pipeline(longer);
    }

    /** Adds every step to a canvas and computes nothing: a cheap way to learn the size and format of the result. */
    public Canvas lower(Canvas in) {
        Canvas canvas = in;
        for (Operation operation : operations) {
            canvas = operation.lower(canvas);
        }
        return canvas;
    }

    /** The result as a new image, of the input's type where that type can hold it. */
    public BufferedImage apply(BufferedImage image) {
        return Images.map(image, this::lower, Engines.shared());
    }

    /** The result as a new picture. */
    public Picture apply(Picture input) {
        return run(input, Engines.shared()).picture();
    }

    /** The result as a new picture, with a report of what ran. */
    public Result run(Picture input, Engine engine) {
        Result result = engine.run(lower(Canvas.of(input)).packed());
        return new Result(result.picture().with(input.metadata()), result.report());
    }

    /**
     * Writes the result into a picture of its size and format, which saves allocating one.
     *
     * @throws IllegalArgumentException if the target has another size or format, or shares memory with the input
     */
    public Report run(Picture input, Picture target, Engine engine) {
        if (input.overlaps(target)) {
            throw new IllegalArgumentException("the target shares memory with the input; pass another picture");
        }
        return engine.run(lower(Canvas.of(input)).packed(), target).report();
    }

    /** The text that {@link #parse} reads back, provided that every picture or table in it was loaded from a file. */
    @Override
    public String toString() {
        return operations.stream().map(PipelineText::brief).collect(Collectors.joining(","));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pipeline pipeline && operations.equals(pipeline.operations);
    }

    @Override
    public int hashCode() {
        return operations.hashCode();
    }

    @Serial
    private Object writeReplace() {
        return new Text(operations.stream()
                .map(operation -> PipelineText.full(operation, Path::toString))
                .collect(Collectors.joining(",")));
    }

    private record Text(String text) implements Serializable {
        @Serial
        private Object readResolve() {
            return parse(text);
        }
    }
}
