package dev.whirl.io;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.Consumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Generated pictures and files, and how far two pictures are apart. */
final class Samples {
    /** 1000x1000 pixels of #336699, as libwebp codes them without loss. */
    static final String FLAT_WEBP =
            "524946464e000000574542505650384c410000002fe7c3f9000750b3ce34b3ff010149d2ffff6444ff33"
                    + "fef39ffffce73ffff9cf7ffef39ffffce73ffff9cf7ffef39ffffce73ffff9cf7ffef39ffffce73fff270300";

    private Samples() {}

    /** Slow waves, another in each channel. */
    static Picture waves(int width, int height, Format format) {
        Picture picture = Picture.allocate(width, height, format);
        for (int c = 0; c < format.layout().channels(); c++) {
            for (int i = 0; i < width * height; i++) {
                int x = i % width;
                int y = i / width;
                picture.setSample(
                        x, y, c, format.depth().white() * (0.5 + 0.4 * Math.sin(x / 15.0 + c + y / (11.0 + c))));
            }
        }
        return picture;
    }

    static Picture waves(int width, int height) {
        return waves(width, height, Format.of(Layout.RGB));
    }

    static Picture flat(Layout layout, int... levels) {
        Picture picture = Picture.allocate(16, 16, Format.of(layout));
        for (int i = 0; i < 256 * levels.length; i++) {
            picture.setSample(i % 16, i / 16 % 16, i / 256, levels[i / 256]);
        }
        return picture;
    }

    static double[] pixel(Picture picture, int x, int y) {
        double[] samples = new double[picture.layout().channels()];
        Arrays.setAll(samples, c -> picture.sample(x, y, c));
        return samples;
    }

    static byte[] write(Picture picture, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Pictures.write(picture, out, format);
        return out.toByteArray();
    }

    static Picture read(byte[] file) throws IOException {
        return Pictures.read(new ByteArrayInputStream(file));
    }

    /** A file from ImageIO's writer, which shares no code with Whirl's. */
    static byte[] byImageIo(BufferedImage image, String format, Consumer<ImageWriteParam> settings) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam param = writer.getDefaultWriteParam();
        settings.accept(param);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), param);
        }
        return bytes.toByteArray();
    }

    static void progressive(ImageWriteParam param) {
        param.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
    }

    static Picture readByImageIo(byte[] file) throws IOException {
        return Picture.of(ImageIO.read(new ByteArrayInputStream(file)));
    }

    /** The largest and the mean difference, in the samples of the first picture's format. */
    static DoubleSummaryStatistics difference(Picture expected, Picture actual) {
        Picture other = actual.convert(expected.format());
        other.require(expected.width(), expected.height(), expected.format());
        DoubleSummaryStatistics differences = new DoubleSummaryStatistics();
        for (int c = 0; c < expected.layout().channels(); c++) {
            for (int i = 0; i < expected.width() * expected.height(); i++) {
                int x = i % expected.width();
                int y = i / expected.width();
                differences.accept(Math.abs(expected.sample(x, y, c) - other.sample(x, y, c)));
            }
        }
        return differences;
    }

    /** A GIF or TIFF of flat frames, red, green and blue. */
    static byte[] threeFrames(String format) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < 3; i++) {
                Picture frame = flat(Layout.BGR, i == 0 ? 255 : 0, i == 1 ? 255 : 0, i == 2 ? 255 : 0);
                writer.writeToSequence(new IIOImage(frame.toImage(), null, null), null);
            }
            writer.endWriteSequence();
        }
        return bytes.toByteArray();
    }
}
