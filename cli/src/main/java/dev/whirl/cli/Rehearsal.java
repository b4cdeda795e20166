package dev.whirl.cli;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/** Does what short runs of {@code whirl} do, for the JVM to record in its AOT cache. */
final class Rehearsal {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;

    private Rehearsal() {}

    static void main() throws IOException {
        Path folder = Files.createTempDirectory("whirl-rehearsal");
        Path jpeg = folder.resolve("picture.jpg");
        Path png = folder.resolve("picture.png");
        try {
            ImageIO.write(noise(), "jpeg", jpeg.toFile());
            whirl("--help");
            whirl("apply", jpeg.toString(), png.toString(), "bilateral=3:25");
            whirl("apply", "--force", png.toString(), jpeg.toString(), "bilateral=1:25");
        } finally {
            Files.deleteIfExists(jpeg);
            Files.deleteIfExists(png);
            Files.delete(folder);
        }
    }

    private static BufferedImage noise() {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        int[] pixels =
                new Random(1).ints(WIDTH * HEIGHT).map(rgb -> rgb & 0x3f3f3f).toArray();
        image.setRGB(0, 0, WIDTH, HEIGHT, pixels, 0, WIDTH);
        return image;
    }

    private static void whirl(String... args) {
        if (Main.commandLine(args).execute(args) != 0) {
            throw new IllegalStateException("whirl " + String.join(" ", args) + " failed");
        }
    }
}
