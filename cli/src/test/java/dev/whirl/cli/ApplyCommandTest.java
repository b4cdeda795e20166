package dev.whirl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApplyCommandTest extends CommandFixture {

    /** Runs {@code whirl apply}; a ~ stands for the temporary folder. */
    private int apply(String... args) {
        err.getBuffer().setLength(0);
        return whirl(Stream.concat(Stream.of("apply"), Stream.of(args))
                .map(arg -> arg.replace("~", folder + "/"))
                .toArray(String[]::new));
    }

    private Path dot(String name, int level) throws IOException {
        Picture picture = Picture.allocate(1, 1, Format.of(Layout.GRAY));
        picture.setSample(0, 0, 0, level);
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Pictures.write(picture, file);
        return file;
    }

    private double level(String name) throws IOException {
        return Pictures.read(folder.resolve(name)).sample(0, 0, 0);
    }

    @Test
    void anExistingFileNeedsForceAndMayBeTheInput() throws IOException {
        dot("a.png", 5);
        assertThat(apply("~a.png", "~a.png", "invert")).isEqualTo(1);
        assertThat(err.toString()).contains("--force");
        assertThat(level("a.png")).isEqualTo(5);

        Files.writeString(folder.resolve("steps"), "invert\r\n");
        assertThat(apply("~a.png", "~a.png", "@~steps", "--force", "--verbose", "--engine", "cpu"))
                .isZero();
        assertThat(err.toString()).contains("cpu", "total");
        assertThat(level("a.png")).isEqualTo(250);
    }

    @ParameterizedTest
    @CsvSource({
        "~none.png ~b.png, 1, no such file",
        "-none.png ~b.png, 1, -none.png: no such file",
        "~a.png ~b.png @~none, 1, no such file",
        "~a.png ~no/b.png, 1, folder does not exist",
        "~a.png ~b.png bilateral=0:25, 2, sigmaS",
        "~a.png ~b.xyz, 2, xyz",
        "~a.png ~b, 2, no extension",
        "~a.png ~b.jpg --quality 0, 2, 1 to 100",
        "~a.png ~b.jpg --format png, 2, contradicts",
        "~a.png ~b.jpg --frame 2, 2, no frame 2",
        "~a.png ~b.jpg --nonsense, 2, --help",
        "~ ~b.png, 2, folder",
        "~a.png, 2, OUT"
    })
    void anErrorIsOneLineAndWritesNothing(String args, int exit, String cause) throws IOException {
        dot("a.png", 5);
        assertThat(apply(args.split(" "))).isEqualTo(exit);
        assertThat(err.toString()).hasLineCount(1).startsWith("whirl: ").contains(cause);
        assertThat(folder.toFile().list()).containsExactly("a.png");
    }

    @Test
    void aFolderCarriesOnPastABadFileAndResumes() throws IOException {
        dot("in/a b.PNG", 1);
        dot("in/sub/-c.tif", 2);
        Files.writeString(folder.resolve("in/bad.jpg"), "not a picture");
        Files.writeString(folder.resolve("in/notes.txt"), "notes");
        Files.writeString(folder.resolve("in/._a b.PNG"), "a resource fork");

        assertThat(apply("~in", "~in/out", "invert")).isEqualTo(1);
        assertThat(err.toString()).hasLineCount(2).contains("bad.jpg", "2 written, 1 failed, 1 other file left out");
        assertThat(level("in/out/a b.PNG")).isEqualTo(254);
        assertThat(level("in/out/sub/-c.tif")).isEqualTo(253);

        dot("in/bad.jpg", 0);
        assertThat(apply("~in", "~in/out", "invert", "--skip-existing")).isZero();
        assertThat(err.toString()).contains("1 written, 2 already done");
        assertThat(apply("~in", "~in/out")).isEqualTo(1);
        assertThat(level("in/out/a b.PNG")).isEqualTo(254);
    }

    @Test
    void twoInputsNeverShareAnOutput() throws IOException {
        dot("in/a.png", 1);
        dot("in/a.bmp", 2);
        dot("in/a.tif", 3);
        dot("in/a.tif.png", 4);
        dot("in/b.bmp", 5);

        assertThat(apply("~in", "~out", "--format", "png", "--force")).isEqualTo(1);
        assertThat(err.toString()).contains("a.tif would be written to", "4 written, 1 failed");
        assertThat(new double[] {level("out/a.png"), level("out/a.bmp.png"), level("out/a.tif.png"), level("out/b.png")
                })
                .containsExactly(1, 2, 4, 5);
    }

    @Test
    void anOutputNeverReplacesAnotherInput() throws IOException {
        dot("in/a.png", 1);
        dot("in/in/a.png", 2);
        assertThat(apply("~in", "~", "--force")).isEqualTo(1);
        assertThat(level("in/a.png")).isEqualTo(1);
    }

    @Test
    void aDashIsStdinOrStdout() throws IOException {
        InputStream stdin = System.in;
        PrintStream stdout = System.out;
        ByteArrayOutputStream piped = new ByteArrayOutputStream();
        try {
            System.setIn(new ByteArrayInputStream(Files.readAllBytes(dot("a.bmp", 5))));
            System.setOut(new PrintStream(piped));
            assertThat(apply("-", "-", "invert")).isZero();
        } finally {
            System.setIn(stdin);
            System.setOut(stdout);
        }
        assertThat(piped.toByteArray()).startsWith('B', 'M');
        assertThat(Pictures.read(new ByteArrayInputStream(piped.toByteArray())).sample(0, 0, 0))
                .isEqualTo(250);
    }

    @Test
    void progressIsDrawnOnlyOnATerminal() {
        for (boolean terminal : new boolean[] {false, true}) {
            AtomicLong nanos = new AtomicLong();
            try (Progress progress = new Progress(new PrintWriter(err), terminal, "pictures", 4, nanos::get)) {
                nanos.set(40_000_000_000L);
                progress.step();
            }
            assertThat(err.toString().contains("[######------------------] 1/4 pictures, 0.0/s, 2:00 left"))
                    .isEqualTo(terminal);
        }
    }

    @Test
    void aFileThatThePipelineLacksIsNamedWithTheCause() throws IOException {
        dot("a.png", 1);

        assertThat(apply("~a.png", "~b.png", "mask='~absent.png'")).isOne();
        assertThat(err.toString()).contains("absent.png: no such file");
        assertThat(apply("~a.png", "~b.png", "@~")).isOne();
        assertThat(err.toString()).contains(folder + ": is a folder");
    }
}
