package dev.whirl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Rect;
import dev.whirl.op.Declaration;
import dev.whirl.op.Operations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpsAndMandelbrotTest extends CommandFixture {

    @Test
    void theReferencePageIsCurrent() throws IOException {
        assertThat(whirl("ops", "--markdown")).isZero();
        assertThat(Files.readString(Path.of(System.getProperty("whirl.root"), "docs", "operations.md")))
                .as("docs/operations.md; write it again with ./whirl ops --markdown")
                .isEqualToNormalizingNewlines(out.toString());
    }

    @Test
    void opsListsEveryOperation() {
        assertThat(whirl("ops")).isZero();
        assertThat(out.toString())
                .contains(Operations.all().stream().map(Declaration::synopsis).toList());
    }

    @Test
    void opsDescribesOneOperationOrSuggestsTheNearest() {
        assertThat(whirl("ops", "resize")).isZero();
        assertThat(out.toString())
                .contains("lanczos", "by default bicubic", "Example: resize=")
                .doesNotContain("bilateral");
        assertThat(whirl("ops", "resise")).isEqualTo(2);
        assertThat(err.toString()).contains("did you mean 'resize'").hasLineCount(1);
    }

    @Test
    void mandelbrotDrawsAtAnySizeAndReplacesOnlyWithForce() throws IOException {
        Path file = folder.resolve("set.png");
        assertThat(whirl("mandelbrot", file.toString(), "--size", "33x17", "--engine", "cpu"))
                .isZero();
        assertThat(whirl("mandelbrot", file.toString(), "--size", "5x5")).isEqualTo(1);
        assertThat(err.toString()).contains("--force");
        Picture picture = Pictures.read(file);
        assertThat(picture.bounds()).isEqualTo(new Rect(0, 0, 33, 17));
        assertThat(picture.sample(19, 8, 2)).as("blue inside the set").isZero();
        assertThat(picture.sample(0, 0, 2)).as("blue outside it").isPositive();
        assertThat(whirl("mandelbrot", file.toString(), "--size", "5x5", "--force"))
                .isZero();
        assertThat(Pictures.read(file).width()).isEqualTo(5);
    }

    @Test
    void mandelbrotWritesCounts() {
        Path file = folder.resolve("counts.csv");
        // The points are -1.25 and 0, across 1.25i and 0.
        assertThat(whirl(
                        "mandelbrot",
                        file.toString(),
                        "--size",
                        "2x2",
                        "--re",
                        "0",
                        "--zoom",
                        "1.2",
                        "--iterations",
                        "9"))
                .isZero();
        assertThat(file).hasContent("1,1\n9,9\n");
    }

    @ParameterizedTest
    @CsvSource({
        "--size,0x5,each side",
        "--size,big,WIDTHxHEIGHT",
        "--zoom,0,above 0",
        "--zoom,1e9,zoom out",
        "--re,NaN,finite",
        "--iterations,0,from 1"
    })
    void mandelbrotRefusesBadViews(String option, String value, String message) {
        assertThat(whirl("mandelbrot", folder.resolve("set.png").toString(), option, value))
                .isEqualTo(2);
        assertThat(err.toString()).contains(message).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }
}
