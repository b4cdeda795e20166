import dev.whirl.Engines;
import dev.whirl.ImageOps;
import java.awt.image.BufferedImage;

/** Filters a speck on grey, and prints the engine that ran and what is left of the speck. */
public final class Smooth {
    public static void main(String[] args) {
        BufferedImage image = new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 32 * 32; i++) {
            image.setRGB(i % 32, i / 32, 0x646464);
        }
        image.setRGB(16, 16, 0x686868);

        BufferedImage smooth = ImageOps.bilateral(image, 3, 25);

        String engine = Engines.lastReport().orElseThrow().device().engine().name();
        System.out.printf("%s %08x%n", engine, smooth.getRGB(16, 16));
    }
}
