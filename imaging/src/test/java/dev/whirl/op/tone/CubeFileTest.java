package dev.whirl.op.tone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Pipeline;
import dev.whirl.Rgba;
import dev.whirl.conformance.TestPictures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CubeFileTest {
    private static final String SWAP = "0 0 0\n0 0 1\n0 1 0\n0 1 1\n1 0 0\n1 0 1\n1 1 0\n1 1 1\n";

    @TempDir
    private Path folder;

    private byte[] mapped(byte[] file) throws IOException {
        Lut lut = new Lut(CubeFile.load(Files.write(folder.resolve("look.cube"), file)));
        return TestPictures.bytes(
                Pipeline.of(lut).apply(TestPictures.flat(1, 1, Format.of(Layout.RGB), new Rgba(10, 20, 60, 255))));
    }

    private byte[] mapped(String text) throws IOException {
        return mapped(text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void readsFilesAsPeopleSaveThem() throws IOException {
        String clean = "LUT_3D_SIZE 2\n" + SWAP;
        for (String text : List.of(
                clean,
                "\ufeff" + clean.replace("\n", "\r\n"),
                clean.replace("\n", "\r").strip(),
                clean.replace(" ", "\t").replace("\n", " # note\n\n  "),
                "# by hand\nTITLE \"No. #1\"\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1.0 1.0 1.0\n" + clean,
                "lut_3d_size 2\n" + SWAP.replace("0", "-.0").replace("1", "+1.000000e+00"))) {
            assertThat(mapped(text)).as(text).containsExactly(60, 20, 10);
        }
        assertThat(mapped(("TITLE \"\u00c9t\u00e9\"\n" + clean).getBytes(StandardCharsets.ISO_8859_1)))
                .containsExactly(60, 20, 10);
    }

    @Test
    void appliesInputRangesAndCurvesBeforeTheCube() throws IOException {
        assertThat(mapped("LUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE 0 2\n" + SWAP)).containsExactly(30, 10, 5);
        assertThat(mapped("LUT_1D_SIZE 2\nLUT_3D_SIZE 2\n0 0 0\n0.5 1 1\n" + SWAP))
                .containsExactly(60, 20, 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TITLE "x" | no LUT_3D_SIZE
            0 0 0 | line 1: this entry is beyond
            LUT_3D_SIZE 2;0 0 0 | 1 of a table's 8 entries
            LUT_3D_SIZE 100000 | from 2 to 129
            LUT_1D_SIZE 2;0,5 0,5 0,5 | line 2: expected 3 numbers, with a point
            LUT_1D_SIZE 2;0 0 | line 2: expected 3 numbers
            LUT_1D_SIZE 2;0 0 0;NaN 0 0 | line 3: numbers must be
            LUT_1D_SIZE 2;0 0 0;1 1 1;1 1 1 | line 4: this entry is beyond
            LUT_1D_SIZE 2;DOMAIN_MAX 0 1 1;0 0 0;1 1 1 | domain
            LUT_IN_VIDEO_RANGE | full range
            """)
    void namesWhatIsWrong(String lines, String message) {
        assertThatIOException()
                .isThrownBy(() -> mapped(lines.replace(';', '\n')))
                .withMessageContainingAll("look.cube", message);
    }
}
