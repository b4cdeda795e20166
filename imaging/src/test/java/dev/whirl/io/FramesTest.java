package dev.whirl.io;

import static dev.whirl.io.Samples.pixel;
import static dev.whirl.io.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.ReadOptions;
import dev.whirl.WriteOptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FramesTest {
    private static Frames open(byte[] file) throws IOException {
        return Frames.open(new ByteArrayInputStream(file), ReadOptions.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource({"gif, GIF", "gif, TIFF", "tiff, GIF", "tiff, TIFF"})
    void everyFrameIsProcessed(String from, FileFormat to) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        open(Samples.threeFrames(from)).map(Pipeline.parse("invert")::apply).write(out, to, WriteOptions.DEFAULT);
        Frames frames = open(out.toByteArray());

        assertThat(frames.count()).isEqualTo(3);
        assertThat(pixel(frames.next().picture(), 1, 1)).startsWith(0, 255, 255);
        assertThat(pixel(frames.next().picture(), 1, 1)).startsWith(255, 0, 255);
        assertThat(pixel(frames.next().picture(), 1, 1)).startsWith(255, 255, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gif", "tiff"})
    void framesAreNeverDroppedUnasked(String format, @TempDir Path folder) throws IOException {
        byte[] file = Samples.threeFrames(format);
        assertThatThrownBy(() -> read(file)).isInstanceOf(IOException.class).hasMessageContaining("3 frames");
        assertThatThrownBy(() -> open(file).write(folder.resolve("a.png"), WriteOptions.DEFAULT))
                .hasMessageContaining("--frame");
        assertThat(folder).isEmptyDirectory();

        Picture second = Pictures.read(new ByteArrayInputStream(file), ReadOptions.DEFAULT.withFrame(2));
        assertThat(pixel(second, 0, 0)).startsWith(0, 255, 0);
        assertThatThrownBy(() -> Pictures.read(new ByteArrayInputStream(file), ReadOptions.DEFAULT.withFrame(4)))
                .isInstanceOf(IllegalArgumentException.class);
    }

    /** An animated PNG of 2x1 that plays twice: all red, then green on the left, then blue on the right. */
    static byte[] animatedPng(int disposalOfGreen) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PngEncoder.begin(out, HexFormat.of().parseHex("00000002000000010802000000"));
        PngEncoder.chunk(out, "acTL", HexFormat.of().parseHex("0000000300000002"));
        String[] rows = {"00ff0000ff0000", "0000ff00", "000000ff"};
        for (int i = 0; i < 3; i++) {
            ByteBuffer control = ByteBuffer.allocate(26)
                    .putInt(Math.max(0, 2 * i - 1))
                    .putInt(i == 0 ? 2 : 1)
                    .putInt(1)
                    .putInt(i / 2)
                    .putInt(0);
            control.putChar((char) (i + 1)).putChar((char) 10).put((byte) (i == 1 ? disposalOfGreen : 0));
            PngEncoder.chunk(out, "fcTL", control.array());
            byte[] data = Deflate.stream(HexFormat.of().parseHex(rows[i]));
            PngEncoder.chunk(
                    out,
                    i == 0 ? "IDAT" : "fdAT",
                    i == 0
                            ? data
                            : ByteBuffer.allocate(4 + data.length)
                                    .putInt(2 * i)
                                    .put(data)
                                    .array());
        }
        PngEncoder.chunk(out, "IEND", new byte[0]);
        return out.toByteArray();
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 255, 255", "1, 0, 0, 0", "2, 255, 0, 255"})
    void patchesAreComposedAndTimingIsKept(int disposal, int red, int green, int alpha) throws IOException {
        ByteArrayOutputStream gif = new ByteArrayOutputStream();
        open(animatedPng(disposal)).write(gif, FileFormat.GIF, WriteOptions.DEFAULT);
        Frames frames = open(gif.toByteArray());

        assertThat(frames.plays()).isEqualTo(2);
        assertThat(frames.next().delay()).hasMillis(100);
        assertThat(pixel(frames.next().picture(), 1, 0)).containsExactly(255, 0, 0, 255);
        Frame last = frames.next();
        assertThat(last.delay()).hasMillis(300);
        assertThat(pixel(last.picture(), 0, 0)).containsExactly(red, green, 0, alpha);
        assertThat(pixel(last.picture(), 1, 0)).containsExactly(0, 0, 255, 255);
    }
}
