package dev.whirl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code whirl golden} and {@code whirl bandwidth}, on a JVM without TornadoVM. */
class GoldenCommandTest extends CommandFixture {

    @Test
    void itsOwnCasesPass() {
        assertThat(whirl("golden")).isZero();
        assertThat(out.toString()).startsWith("cpu").containsPattern("mandelbrot-zoom +0 +100.00% +exact +ok");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aCasePastItsToleranceExitsWith1AndStillGetsItsReport() throws IOException {
        Path fade = Files.createDirectory(folder.resolve("crossfade-mine"));
        Files.writeString(fade.resolve("case.properties"), "length=1\nframes=3\n");
        Files.write(fade.resolve("a.bin"), new byte[] {0});
        Files.write(fade.resolve("b.bin"), new byte[] {100});
        Files.write(fade.resolve("expected.bin"), new byte[] {0, 53, 100});
        Path report = folder.resolve("report.html");

        assertThat(whirl("golden", "--cases", folder.toString(), "--html", report.toString()))
                .isEqualTo(1);
        assertThat(out.toString()).containsPattern("crossfade-mine +3 +66.66% +within 1 +FAIL");
        assertThat(err.toString()).startsWith("whirl: 1 of 1 results are past their tolerance");
        assertThat(report).content().contains("crossfade-mine: FAIL");
    }

    @Test
    void anExistingReportNeedsForce() throws IOException {
        Path report = Files.writeString(folder.resolve("report.html"), "mine");

        assertThat(whirl("golden", "--html", report.toString())).isEqualTo(1);
        assertThat(err.toString()).contains("--force");
        assertThat(report).hasContent("mine");
    }

    @Test
    void withoutAPtxDeviceItDiffsTheCaptureAndSaysSo() {
        assertThat(whirl("golden", "--ptx")).isZero();
        assertThat(out.toString()).contains("no division in the tap loop", "a capture of commit ");
    }

    @Test
    void aNamedEngineOrACaptureNeverFallsBack() {
        assertThat(whirl("golden", "--engine", "tornado")).isEqualTo(1);
        assertThat(whirl("golden", "--ptx", "--engine", "tornado")).isEqualTo(1);
        assertThat(whirl("golden", "--ptx", "--capture", folder.toString(), "--commit", "abc"))
                .isEqualTo(1);
        assertThat(whirl("bandwidth", "--engine", "tornado")).isEqualTo(1);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).hasLineCount(4).doesNotContain("internal error");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--reference x", "--ptx --cases x", "--ptx --commit abc", "--ptx --device 9:9"})
    void optionsThatDoNotGoTogetherAreBadUsage(String options) {
        assertThat(whirl(("golden " + options).split(" "))).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1);
    }

    @Test
    void bandwidthPrintsARowForEachProbe() {
        System.setProperty("whirl.deviceMemoryMb", "3");
        try {
            assertThat(whirl("bandwidth")).isZero();
        } finally {
            System.clearProperty("whirl.deviceMemoryMb");
        }
        assertThat(out.toString())
                .containsPattern("strided read +16 KiB +\\d+\\.\\d")
                .containsPattern("copy \\(read \\+ written\\) +1 MiB +\\d+\\.\\d")
                .doesNotContain("upload");
    }
}
