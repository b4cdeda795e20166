package dev.whirl.video;

import static dev.whirl.video.TestClips.LOSSLESS;
import static dev.whirl.video.TestClips.REPLACE;
import static dev.whirl.video.TestClips.YUV;
import static dev.whirl.video.TestClips.difference;
import static dev.whirl.video.TestClips.filter;
import static dev.whirl.video.TestClips.flat;
import static dev.whirl.video.TestClips.info;
import static dev.whirl.video.TestClips.names;
import static dev.whirl.video.TestClips.noise;
import static dev.whirl.video.TestClips.read;
import static dev.whirl.video.TestClips.repeated;
import static dev.whirl.video.TestClips.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Depth;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.Range;
import dev.whirl.Rect;
import dev.whirl.YuvMatrix;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

final class Y4mTest {
    @TempDir
    Path folder;

    private static FrameSource stream(String text) throws IOException {
        return Clips.readY4m(new ByteArrayInputStream(text.getBytes(ISO_8859_1)), VideoOptions.DEFAULT);
    }

    @ParameterizedTest
    @EnumSource(names = {"GRAY", "YUV420", "YUV422", "YUV444"})
    void samplesSurviveAtEveryDepth(Layout layout) throws IOException {
        for (Depth depth : List.of(Depth.U8, Depth.U9, Depth.U10, Depth.U12, Depth.U16)) {
            for (Range range : Range.values()) {
                Format format = new Format(layout, depth, YuvMatrix.BT601, range);
                Path in = write(
                        folder.resolve("in.y4m"),
                        ClipInfo.of(33, 17, format, Ratio.parse("29.97")),
                        REPLACE,
                        3,
                        i -> noise(33, 17, format, i));
                filter(in, folder.resolve("out.y4m"), "", REPLACE);
                assertThat(folder.resolve("out.y4m")).hasSameBinaryContentAs(in);
                assertThat(difference(read(in).get(2).picture(), noise(33, 17, format, 2)))
                        .isZero();
            }
        }
    }

    @Test
    void readsAndWritesTheBytesOfTheFormat() throws IOException {
        String text = "YUV4MPEG2 W2 H1 F30000:1001 It A16:15 C422p10 XCOLORRANGE=FULL\nFRAME\n\1\2\3\0\4\0\5\1";
        Picture picture = read(stream(text)).getFirst().picture();
        assertThat(List.of(
                        picture.sample(0, 0, 0),
                        picture.sample(1, 0, 0),
                        picture.sample(0, 0, 1),
                        picture.sample(0, 0, 2)))
                .containsExactly(513.0, 3.0, 4.0, 261.0);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (FrameSource source = stream(text);
                FrameSink sink = Clips.writeY4m(out, source.info(), VideoOptions.DEFAULT)) {
            Clips.stream(source, Pipeline.of(), Engines.cpu(), sink, ProgressListener.NONE);
        }
        assertThat(out.toString(ISO_8859_1)).isEqualTo(text);
    }

    @Test
    void frameLinesMayCarryFields() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.y4m"), "YUV4MPEG2 W1 H1 F1:1 Cmono\nFRAME Ip\naFRAME\nbFRAME Xyz\nc");
        try (Clip clip = Clips.open(file)) {
            assertThat(clip.info().frames()).hasValue(3);
            assertThat(clip.frameAt(Duration.ofMillis(1500)).sample(0, 0, 0)).isEqualTo('b');
        }
    }

    @ParameterizedTest
    @CsvSource({"34,18", "33,17", "1920,1080"})
    void unalignedWidthsKeepTheirEdges(int width, int height) throws IOException {
        Format format = new Format(Layout.YUV420, Depth.U8, ClipInfo.usualMatrix(width, height), Range.LIMITED);
        Path logo = folder.resolve("logo.png");
        Pictures.write(flat(4, 4, Format.of(Layout.RGBA), 255, 255, 255, 255), logo);
        Path in = repeated(folder.resolve("in.y4m"), flat(width, height, format, 165, 42, 179), 3, REPLACE);
        filter(in, folder.resolve("out.y4m"), "blur=1,overlay=file='" + logo + "':x=3:y=5", REPLACE);
        Picture last = read(folder.resolve("out.y4m")).get(2).picture();
        assertThat(Files.size(folder.resolve("out.y4m"))).isEqualTo(Files.size(in));
        assertThat(last.sample(3, 5, 0)).isEqualTo(235);
        assertThat(difference(
                        last.view(Rect.between(8, 0, width, height)), flat(width - 8, height, format, 165, 42, 179)))
                .isZero();
    }

    @Test
    void theMatrixCanBeNamed() throws IOException {
        Path in = repeated(folder.resolve("in.y4m"), flat(64, 48, YUV, 63, 102, 240), 1, REPLACE);
        filter(in, folder.resolve("out.mkv"), "", LOSSLESS.withMatrix(YuvMatrix.BT709));
        assertThat(info(in).format().matrix()).isEqualTo(YuvMatrix.BT601);
        assertThat(difference(read(folder.resolve("out.mkv")).getFirst().picture(), flat(64, 48, YUV, 63, 102, 240)))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|is empty",
                "RIFFxxxxxxxxxxx|is not Y4M",
                "YUV4MPEG2 W2|cut short",
                "YUV4MPEG2 H2~|W field",
                "YUV4MPEG2 W0 H2~|each side",
                "YUV4MPEG2 W20000 H20000~|at most 134217728 pixels",
                "YUV4MPEG2 W2 H2 C411~|colour field",
                "YUV4MPEG2 W2 H2 F25:0~|above zero",
                "YUV4MPEG2 W2 H2~FRAME~12345|cut short in frame 1",
                "YUV4MPEG2 W2 H2~FRAME~1234567FRAME~123456|frame 2 is not where"
            })
    void badInputIsNamed(String text, String message) {
        assertThatThrownBy(() -> read(stream(text.replace('~', '\n'))))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(message);
    }
}
