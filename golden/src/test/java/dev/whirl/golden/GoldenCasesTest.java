package dev.whirl.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.whirl.Device;
import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.Engines;
import dev.whirl.Report;
import dev.whirl.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GoldenCasesTest {
    private static final Path CASES =
            Path.of(System.getProperty("whirl.root"), "golden/src/main/resources/dev/whirl/golden/cases");

    @TempDir
    Path folder;

    static Stream<Named<GoldenCase>> cases() throws IOException {
        return GoldenCases.builtIn().stream().map(each -> Named.of(each.name(), each));
    }

    private Path copy(String name) throws IOException {
        Path copy = Files.createDirectory(folder.resolve(name));
        try (Stream<Path> files = Files.list(CASES.resolve(name))) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        return copy;
    }

    /** Flips bits in {@code count} bytes, four apart. */
    private static void corrupt(Path file, int from, int count, int bits) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        for (int i = 0; i < count; i++) {
            bytes[from + 4 * i] ^= (byte) bits;
        }
        Files.write(file, bytes);
    }

    private Outcome run(Engine engine) throws IOException {
        return GoldenCases.in(folder).getFirst().run(engine);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theCpuMatchesTheReferenceOnEveryRun(GoldenCase each) {
        assertThat(each.run(Engines.cpu()).faults()).isEmpty();
        assertThat(each.run(Engines.cpu()).faults()).isEmpty();
    }

    @Test
    void theIndexListsEveryCase() throws IOException {
        assertThat(GoldenCases.builtIn().stream().map(GoldenCase::name))
                .containsExactlyInAnyOrderElementsOf(
                        GoldenCases.in(CASES).stream().map(GoldenCase::name).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "bilateral-yuv444p-9, expected.bin, 9044, 1, 8, a sample is off by",
        "bilateral-yuv444p-9, input.bin, 100, 1, 128, a sample is off by",
        "bilateral-nv12-7, expected.bin, 5, 1, 8, a sample is off by",
        "bilateral-nv12-7, expected.bin, 4691, 1, 128, none of its four candidates",
        "bilateral-yuv420p-9, candidates.bin, 6255, 1, 128, a sample is off by",
        "blend-argb-even, expected.bin, 0, 1, 1, a sample is off by 1",
        "blend-argb-even, expected.bin, 3, 1, 1, a sample is off by 1",
        "blend-argb-even, expected.bin, 200, 1, 1, the row padding differs",
        "blend-nv12-even, expected.bin, 2687, 1, 1, the row padding differs",
        "blend-yuv444-odd, expected.bin, 0, 5, 1, 5 of 4608 samples differ",
        "crossfade-7, expected.bin, 5000, 1, 8, a sample is off by",
        "crossfade-7, expected.bin, 0, 1, 1, the first or last frame differs",
        "crossfade-7, expected.bin, 10751, 1, 1, the first or last frame differs",
        "mandelbrot-whole, expected.bin, 400, 1, 1, a sample is off by 1",
        "mandelbrot-zoom, expected.bin, 403, 1, 128, a sample is off by"
    })
    void aCorruptedCaseFails(String name, String file, int from, int count, int bits, String fault) throws IOException {
        corrupt(copy(name).resolve(file), from, count, bits);

        assertThat(run(Engines.cpu()).verdict()).startsWith("FAIL").contains(fault);
    }

    @ParameterizedTest
    @CsvSource({
        "mandelbrot-whole, 122, true",
        "mandelbrot-whole, 123, false",
        "mandelbrot-zoom, 307, true",
        "mandelbrot-zoom, 308, false"
    })
    void aDeviceMayMissAFewCounts(String name, int wrong, boolean passes) throws IOException {
        corrupt(copy(name).resolve("expected.bin"), 0, wrong, 64);
        Device gpu = new Device(EngineKind.TORNADO, "0:0", "PTX", "a GPU", true);
        Engine device = (graph, target) -> new Result(
                Engines.cpu().run(graph, target).picture(),
                new Report(gpu, Optional.empty(), Duration.ZERO, 1, 0, 1, 0));

        assertThat(run(device).passed()).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "crossfade-7 | frames=1 | frames must be a whole number of at least 2, not 1",
                "crossfade-7 | frames=7.5 | frames must be a whole number",
                "crossfade-7 | frames=seven | frames must be a number, not 'seven'",
                "crossfade-7 | frames=8 | expected.bin has only 10752 bytes; case.properties calls for 12288",
                "crossfade-7 | frames=6 | expected.bin has too many bytes",
                "crossfade-7 | frames=2000000000 | the limit is 1 GiB",
                "blend-argb-odd | pitch=100 | surface.bin has too many bytes",
                "blend-argb-odd | width=60 | the pitch of plane 0 is 208 bytes",
                "bilateral-nv12-7 | sigmaR=NaN | sigmaR",
                "bilateral-nv12-7 | width=2000000 | each side of a picture",
                "mandelbrot-zoom | x1=Infinity | finite"
            })
    void aWrongSettingIsNamed(String name, String line, String message) throws IOException {
        Files.writeString(copy(name).resolve("case.properties"), line, StandardOpenOption.APPEND);

        assertThatIOException()
                .isThrownBy(() -> GoldenCases.in(folder))
                .withMessageStartingWith("case " + name + ": ")
                .withMessageContaining(message);
    }

    @Test
    void whatIsMissingIsNamed() throws IOException {
        assertThatIOException().isThrownBy(() -> GoldenCases.in(folder)).withMessageContaining("holds no cases");
        Path copy = copy("crossfade-2");
        Files.delete(copy.resolve("b.bin"));
        assertThatIOException().isThrownBy(() -> GoldenCases.in(folder)).withMessageEndingWith("b.bin is missing");
        Files.writeString(copy.resolve("case.properties"), "frames=2");
        assertThatIOException().isThrownBy(() -> GoldenCases.in(folder)).withMessageEndingWith("has no length");
        Files.move(copy, folder.resolve("fade"));
        assertThatIOException().isThrownBy(() -> GoldenCases.in(folder)).withMessageContaining("must start with");
    }

    @Test
    void aCaseEditedOnWindowsAndAmongStrayFilesStillPasses() throws IOException {
        Path copy = copy("crossfade-2");
        Files.writeString(copy.resolve("case.properties"), "\uFEFFlength = 1536 \r\nframes=2\r\n");
        Files.createDirectory(folder.resolve(".git"));
        Files.writeString(folder.resolve("README"), "notes");

        assertThat(run(Engines.cpu()).passed()).isTrue();
        assertThat(GoldenCases.in(copy)).extracting(GoldenCase::name).containsExactly("crossfade-2");
    }

    @Test
    void theReportHasThreePicturesACaseAndKeepsNamesAsText() throws IOException {
        Outcome real = GoldenCases.builtIn().getFirst().run(Engines.cpu());
        Outcome named = Outcome.of("<b>R&D", real.expected(), real.actual(), Tolerance.EXACT, List.of());
        Device device = new Device(EngineKind.CPU, "cpu", "plain", "<i>", false);

        String page = HtmlReport.of(new LinkedHashMap<>(Map.of(device, List.of(real, named))));

        assertThat(page).contains("&lt;b&gt;R&amp;D: FAIL", "1 of 2 cases pass").doesNotContain("<b>", "<i>");
        assertThat(page.split("data:image/png;base64,iVBOR", -1)).hasSize(7);
    }
}
