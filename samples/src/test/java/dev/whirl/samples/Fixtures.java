package dev.whirl.samples;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Clips;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSink;
import dev.whirl.video.Ratio;
import dev.whirl.video.VideoOptions;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.assertj.core.api.Assertions;

/** Inputs and measures that the tests share. */
public final class Fixtures {
    public static final Path PICTURES = Path.of(System.getProperty("whirl.root", "."), "samples", "pictures");
    public static final Ratio RATE = Ratio.of(10);

    private Fixtures() {}

    public static Picture flat(int width, int height, int rgb) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, rgb);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return Picture.of(image);
    }

    /** Writes a 320x180 clip of ten frames a second, in which frame i is the grey 10 + 20 i. */
    public static Path greyClip(Path file, int frames) throws IOException {
        Format format = Format.of(Layout.YUV420);
        try (FrameSink sink = Clips.create(file, ClipInfo.of(320, 180, format, RATE), VideoOptions.DEFAULT)) {
            for (int i = 0; i < frames; i++) {
                Picture picture = flat(320, 180, (10 + 20 * i) * 0x010101).convert(format);
                try (Frame frame = Frame.of(picture, RATE.timeOf(i), RATE.timeOf(1))) {
                    sink.write(frame);
                }
            }
            sink.finish();
        }
        return file;
    }

    /** Writes an 8x8 GIF whose frames are black, then white. */
    public static Path blinkingGif(Path file) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int rgb : new int[] {0, 0xffffff}) {
                writer.writeToSequence(new IIOImage(flat(8, 8, rgb).toImage(), null, null), null);
            }
            writer.endWriteSequence();
        }
        return file;
    }

    /** The pixels as 8-bit ARGB. */
    public static int[] pixels(Picture picture) {
        BufferedImage image = picture.convert(Format.of(Layout.BGRA)).toImage();
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** The root mean square difference of red, green and blue, in levels. */
    public static double distance(Picture a, Picture b) {
        Assertions.assertThat(a.bounds()).isEqualTo(b.bounds());
        int[] first = pixels(a);
        int[] second = pixels(b);
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            for (int shift = 0; shift < 24; shift += 8) {
                sum += Math.pow(((first[i] >> shift) & 255) - ((second[i] >> shift) & 255), 2);
            }
        }
        return Math.sqrt(sum / (3.0 * first.length));
    }

    /** Runs another JVM on the tests' class path and a folder, and returns what it printed. It must succeed. */
    public static String java(Path folder, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + folder));
        command.addAll(List.of(arguments));
        return output(command);
    }

    /** Runs a command that must succeed, and returns what it printed. */
    public static String output(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Assertions.assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
