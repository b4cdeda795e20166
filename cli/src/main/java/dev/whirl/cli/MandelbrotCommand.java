package dev.whirl.cli;

import dev.whirl.Engine;
import dev.whirl.MandelbrotView;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.Result;
import dev.whirl.WriteOptions;
import dev.whirl.io.FileFormat;
import dev.whirl.io.Frames;
import dev.whirl.io.OutputFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code whirl mandelbrot}. */
@Command(name = "mandelbrot", description = "Draw the Mandelbrot set, or write its escape counts.", sortOptions = false)
final class MandelbrotCommand implements Callable<Integer> {
    @Parameters(paramLabel = "OUT", description = "A picture, or a .csv file for the counts.")
    private Path out;

    @Option(names = "--size", paramLabel = "WxH", description = "The size in pixels; by default 1920x1080.")
    private String size = "1920x1080";

    @Option(names = "--re", paramLabel = "X", description = "The real part of the centre; by default -0.7.")
    private double re = -0.7;

    @Option(names = "--im", paramLabel = "Y", description = "The imaginary part of the centre; by default 0.")
    private double im;

    @Option(names = "--zoom", paramLabel = "N", description = "The magnification; by default 1, the whole set.")
    private double zoom = 1;

    @Option(names = "--iterations", paramLabel = "N", description = "The most steps for a point; by default 256.")
    private int iterations = 256;

    @Mixin
    private ForceFlag force;

    @Mixin
    private EngineFlags engine;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        if (!size.matches("\\d{1,9}[xX]\\d{1,9}")) {
            throw new IllegalArgumentException("--size must be WIDTHxHEIGHT, such as 1920x1080, not '" + size + "'");
        }
        String[] sides = size.split("[xX]", 2);
        MandelbrotView view =
                MandelbrotView.around(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), re, im, zoom, iterations);
        FileFormat format = FileFormat.extensionOf(out).equalsIgnoreCase("csv") ? null : FileFormat.of(out);
        try (OutputFile output = OutputFile.create(out, force.given());
                Engine opened = engine.open()) {
            Result result = format == null ? view.counts(opened) : view.picture(opened);
            if (engine.verbose()) {
                spec.commandLine().getErr().println(result.report());
            }
            if (format == null) {
                writeCounts(result.picture(), output.path());
            } else {
                try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(output.path()))) {
                    Frames.of(result.picture()).write(stream, format, WriteOptions.DEFAULT);
                }
            }
            output.commit();
        }
        return 0;
    }

    private static void writeCounts(Picture counts, Path file) throws IOException {
        Plane plane = counts.plane(0);
        try (Writer text = Files.newBufferedWriter(file)) {
            for (int y = 0; y < counts.height(); y++) {
                for (int x = 0; x < counts.width(); x++) {
                    float count =
                            plane.bytes().get(ValueLayout.JAVA_FLOAT_UNALIGNED, plane.row(y) + (long) Float.BYTES * x);
                    text.append(Integer.toString((int) count)).append(x < counts.width() - 1 ? ',' : '\n');
                }
            }
        }
    }
}
