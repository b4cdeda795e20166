package dev.whirl.io;

import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;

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
}
