package dev.whirl;

import dev.whirl.io.OutputFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Reads and writes image files. */
public final class Pictures {
    private Pictures() {}

    /** Reads a picture. */
    public static Picture read(Path file) throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        if (image == null) {
            throw new IOException(file + " is not a picture");
        }
        return Picture.of(image);
    }

    /** Writes a picture in the format that the file's extension names, replacing any file of that name. */
    public static void write(Picture picture, Path file) throws IOException {
        String extension = file.toString().substring(file.toString().lastIndexOf('.') + 1);
        try (OutputFile output = OutputFile.create(file, true)) {
            if (!ImageIO.write(picture.toImage(), extension, output.path().toFile())) {
                throw new IOException("cannot write " + picture + " as " + extension);
            }
            output.commit();
        }
    }
}
