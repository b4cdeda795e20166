package dev.whirl.golden.ptx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PtxDiffTest {
    private static final Path ROOT = Path.of(System.getProperty("whirl.root"));

    @TempDir
    Path folder;

    @Test
    void theShippedCaptureKeepsEveryRuleAndSaysWhatItIs() throws IOException {
        PtxDiff diff = new PtxDiff(References.shipped(), Capture.shipped());

        assertThat(diff.faults()).isEmpty();
        assertThat(diff.report())
                .contains("a capture of commit ", "beside unpack + ")
                .doesNotContain("@@");
    }

    @Test
    void theDocsShowTheShippedCapture() throws IOException {
        assertThat(Files.readString(ROOT.resolve("docs/golden.md")))
                .as("docs/golden.md must hold the last lines of 'whirl golden --ptx --engine cpu'")
                .contains(new PtxDiff(References.shipped(), Capture.shipped()).summary());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "BLEND_ARGB | %tid.x | 0 | a parallel thread index in every kernel",
                "BLEND_NV12 | st.global | st.local | loads and stores of global memory",
                "CROSS_FADE | ret; | cvt.f64.f32 a, b; ret; | no float64",
                "BILATERAL_NV12 | ex2.approx | lg2.approx | ex2, as in the reference",
                "BILATERAL_YUV444 | ex2.approx | div.rn.f32 a, a, b; ex2.approx | no division in the tap loop",
                "MANDELBROT | 0F40800000 | 0F40000000 | the reference's constant 4.0"
            })
    void eachRuleCatchesItsFault(Job spoilt, String good, String bad, String rule) throws IOException {
        Capture shipped = Capture.shipped();
        Map<Job, String> ptx = new EnumMap<>(Job.class);
        for (Job job : Job.values()) {
            ptx.put(job, job == spoilt ? shipped.text(job).replace(good, bad) : shipped.text(job));
        }

        PtxDiff diff = new PtxDiff(References.shipped(), new Capture(ptx, "a GPU", "a test"));

        assertThat(diff.faults()).containsExactly(spoilt.key() + " must have " + rule);
        assertThat(diff.report()).contains("FAIL  " + rule);
    }

    @Test
    void theShippedCountsAreThoseOfTheReferences() throws IOException {
        Path references = ROOT.resolve("../shared/golden/ptx");
        assumeTrue(Files.isDirectory(references));

        assertThat(References.shipped().toProperties())
                .isEqualTo(References.measure(references).toProperties());
    }

    @Test
    void freshReferencesAddATextDiffAndBadOnesAreNamed() throws IOException {
        for (Job job : Job.values()) {
            Files.writeString(
                    folder.resolve(job.file),
                    ".entry " + job.entry + "() { .reg .f32 %f<2>; sin.approx.f32 %f1, %f0; ret; }\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        }
        assertThat(new PtxDiff(References.measure(folder), Capture.shipped()).report())
                .contains("--- blend_nv12\n", "\n-sin.approx.f32 r, r\n", "special sin");

        Files.writeString(folder.resolve("mandelbrot.ptx"), ".entry mandelbrot_scanline() { ret;");
        assertThatIOException()
                .isThrownBy(() -> References.measure(folder))
                .withMessageContainingAll("mandelbrot.ptx", "cut short");
        Files.writeString(folder.resolve("mandelbrot.ptx"), "<html>");
        assertThatIOException()
                .isThrownBy(() -> References.measure(folder))
                .withMessageContaining("has no entry mandelbrot_scanline");
    }

    @Test
    void aCaptureIsWrittenAsItIsShippedAndNotOverAnother() throws IOException {
        Capture capture = Capture.shipped();
        capture.write(folder, "first", References.shipped(), false);

        for (String file : new String[] {References.FILE, "mandelbrot.ptx"}) {
            assertThat(folder.resolve(file)).hasContent(CaptureFiles.text(file));
        }
        assertThatExceptionOfType(FileAlreadyExistsException.class)
                .isThrownBy(() -> capture.write(folder, "second", References.shipped(), false));
        assertThat(folder.resolve("capture.properties")).content().contains("commit=first", "date=", "device=");
    }
}
