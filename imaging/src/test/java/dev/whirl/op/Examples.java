package dev.whirl.op;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Pictures;
import dev.whirl.Rgba;
import dev.whirl.conformance.TestPictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Every operation's declared example, with the files that examples name. */
public final class Examples {
    public static final int WIDTH = 320;
    public static final int HEIGHT = 240;

    private Examples() {}

    /** Writes the files: opaque white pictures of {@link #WIDTH} by {@link #HEIGHT}, and a table that swaps red and blue. */
    public static void writeFiles(Path folder) throws IOException {
        for (String name : List.of("logo.png", "flash.png", "shape.png")) {
            Pictures.write(TestPictures.flat(WIDTH, HEIGHT, Format.of(Layout.RGBA), Rgba.WHITE), folder.resolve(name));
        }
        Files.writeString(
                folder.resolve("film.cube"), "LUT_3D_SIZE 2\n0 0 0\n0 0 1\n0 1 0\n0 1 1\n1 0 0\n1 0 1\n1 1 0\n1 1 1\n");
    }

    /** The examples, in the order of {@link Operations#all}. */
    public static List<Operation> all(Path folder) throws IOException {
        writeFiles(folder);
        return PipelineText.parse(
                Operations.all().stream().map(Declaration::example).collect(Collectors.joining("\n")), folder);
    }
}
