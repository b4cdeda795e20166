package dev.whirl.cli;

import static dev.whirl.cli.VideoFlags.PIPE;

import dev.whirl.Engine;
import dev.whirl.Pipeline;
import dev.whirl.io.FileFormat;
import dev.whirl.io.Frames;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code whirl apply}. */
@Command(
        name = "apply",
        description = "Run a pipeline on a picture, a folder of pictures or a clip.",
        sortOptions = false,
        preprocessor = ApplyCommand.DashedNames.class)
final class ApplyCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "IN", description = "A file, a folder, or - for stdin.")
    private String in;

    @Parameters(index = "1", paramLabel = "OUT", description = "A file, a folder, or - for stdout.")
    private String out;

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "PIPELINE",
            description = "Steps such as bilateral=3:25, or @FILE for saved ones. Without any, IN is only converted.")
    private @Nullable String steps;

    @Mixin
    private ForceFlag force;

    @Option(names = "--skip-existing", description = "Leave out the pictures whose output exists, to resume a folder.")
    private boolean skipExisting;

    @Mixin
    private EngineFlags engine;

    @Mixin
    private PictureFlags pictures;

    @Mixin
    private VideoJob video;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (in.isEmpty() || out.isEmpty()) {
            throw new IllegalArgumentException("IN and OUT must not be empty");
        }
        if (force.given() && skipExisting) {
            throw new IllegalArgumentException("--force and --skip-existing contradict each other; pass one");
        }
        Pipeline pipeline = pipeline();
        InputStream stdin = new BufferedInputStream(System.in);
        if (video.handles(in, out, stdin)) {
            video.run(in, out, stdin, pipeline, engine, force.given(), spec.commandLine());
            return 0;
        }
        try (Engine opened = engine.open()) {
            PictureJob job = new PictureJob(pipeline, opened, pictures.reading(), pictures.writing(force.given()));
            if (!in.equals(PIPE) && Files.isDirectory(Path.of(in))) {
                return folder(job);
            } else if (out.equals(PIPE)) {
                toStdout(job, stdin);
            } else {
                toFile(job, stdin);
            }
        } catch (Restart restart) {
            return restart.run(spec.root().commandLine().getParseResult().originalArgs());
        }
        return 0;
    }

    private int folder(PictureJob job) throws IOException {
        Path target = Path.of(out);
        boolean namesPicture = FileFormat.find(FileFormat.extensionOf(target)).isPresent();
        if (out.equals(PIPE) || (!Files.isDirectory(target) && (namesPicture || Files.exists(target)))) {
            throw new IllegalArgumentException(in + " is a folder, so OUT must be one too, not " + out);
        }
        Optional<FileFormat> format = pictures.format();
        if (!Files.isDirectory(target)) {
            Files.createDirectories(target);
        }
        BatchPlan plan = new BatchPlan(Path.of(in), target, format);
        if (plan.items().isEmpty() && plan.failures().isEmpty()) {
            throw new IOException("there are no pictures in " + in);
        }
        return new Batch(job, skipExisting, engine.verbose()).run(plan, spec.commandLine());
    }

    private void toFile(PictureJob job, InputStream stdin) throws IOException {
        Path target = Path.of(out);
        if (!in.equals(PIPE) && (Files.isDirectory(target) || out.endsWith("/"))) {
            target = target.resolve(
                    BatchPlan.outputName(Path.of(in), pictures.format()).getFileName());
        }
        Optional<FileFormat> asked = pictures.format();
        FileFormat format = asked.isPresent() ? asked.get() : FileFormat.of(target);
        if (FileFormat.find(FileFormat.extensionOf(target)).orElse(format) != format) {
            throw new IllegalArgumentException("--format contradicts the extension of " + out + "; leave it out");
        }
        if (skipExisting && Files.exists(target)) {
            return;
        }
        try (Frames frames = open(job, stdin)) {
            frames.write(target, format, job.writing());
        }
    }

    private void toStdout(PictureJob job, InputStream stdin) throws IOException {
        if (Progress.onTerminal()) {
            throw new IllegalArgumentException("stdout is a terminal; redirect it, or name a file");
        }
        Optional<FileFormat> asked = pictures.format();
        try (Frames frames = open(job, stdin)) {
            FileFormat own = FileFormat.find(frames.format()).orElse(FileFormat.PNG);
            frames.write(System.out, asked.orElse(own), job.writing());
        }
        if (System.out.checkError()) {
            throw new IOException("cannot write to stdout; the pipe is closed or the disk is full");
        }
    }

    private Frames open(PictureJob job, InputStream stdin) throws IOException {
        Frames frames = in.equals(PIPE) ? Frames.open(stdin, job.reading()) : Frames.open(Path.of(in), job.reading());
        return job.filter(Restart.ifHeavy(frames, job.pipeline()), report -> {
            if (engine.verbose()) {
                spec.commandLine().getErr().println(report);
            }
        });
    }

    private Pipeline pipeline() throws IOException {
        if (steps == null) {
            return Pipeline.of();
        }
        if (!steps.startsWith("@")) {
            return Pipeline.parse(steps);
        }
        Pipeline saved = Pipeline.load(Path.of(steps.substring(1)));
        if (saved.operations().isEmpty()) {
            throw new IllegalArgumentException(
                    steps.substring(1) + " has no steps; to only convert, leave PIPELINE out");
        }
        return saved;
    }

    /** Takes an argument such as {@code -1.jpg} for the file that it names, and not for a cluster of options. */
    static final class DashedNames implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // The stack is picocli's.
        public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec matched, Map<String, Object> info) {
            args.replaceAll(arg -> isName(arg, command) ? "./" + arg : arg);
            return false;
        }

        private static boolean isName(String arg, CommandSpec command) {
            return arg.matches("-[^-].*")
                    && !command.optionsMap().containsKey(arg)
                    && (arg.matches(".*(\\.\\p{Alpha}\\w{1,3}|/)") || new File(arg).exists());
        }
    }
}
