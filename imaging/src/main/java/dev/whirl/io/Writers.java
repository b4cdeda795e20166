package dev.whirl.io;

import dev.whirl.Metadata;
import dev.whirl.Picture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Finds ImageIO's writers. */
final class Writers {
    private Writers() {}

    static boolean has(String format) {
        return ImageIO.getImageWritersByFormatName(format).hasNext();
    }

    /** The JDK's writer of a format if it has one, and else the registry's last. */
    static ImageWriter open(String format) {
        Iterator<ImageWriter> writers = ImageIO.getImageWritersByFormatName(format);
        ImageWriter writer = writers.next();
        while (writers.hasNext() && !writer.getClass().getModule().equals(ImageIO.class.getModule())) {
            writer = writers.next();
        }
        return writer;
    }

    /** Encodes one picture, without its metadata, at a quality from 1 to 100. */
    static byte[] encode(String format, Picture picture, int quality) throws IOException {
        ImageWriter writer = open(format);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriteParam param = writer.getDefaultWriteParam();
            if (param.canWriteCompressed()) {
                param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
                if (param.getCompressionTypes() != null && param.getCompressionType() == null) {
                    param.setCompressionType(param.getCompressionTypes()[0]);
                }
                param.setCompressionQuality(quality / 100f);
            }
            writer.setOutput(out);
            writer.write(null, new IIOImage(picture.with(Metadata.NONE).toImage(), null, null), param);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
