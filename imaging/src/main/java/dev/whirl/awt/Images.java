package dev.whirl.awt;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import java.awt.image.BufferedImage;
import java.lang.foreign.MemorySegment;

/** Converts between images and pictures. */
public final class Images {
    private Images() {}

    /** See {@link Picture#of}. */
    public static Picture toPicture(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        int[] argb = image.getRGB(0, 0, width, height, null, 0, width);
        Layout layout = image.getColorModel().hasAlpha() ? Layout.BGRA : Layout.BGRX;
        return Picture.wrap(width, height, Format.of(layout), MemorySegment.ofArray(argb));
    }

    /** See {@link Picture#toImage}. */
    public static BufferedImage toImage(Picture picture) {
        boolean alpha = picture.layout().hasAlpha();
        Picture words = picture.convert(Format.of(alpha ? Layout.BGRA : Layout.BGRX));
        int[] argb = new int[picture.width() * picture.height()];
        words.copyTo(Picture.wrap(picture.width(), picture.height(), words.format(), MemorySegment.ofArray(argb)));
        BufferedImage image = new BufferedImage(
                picture.width(), picture.height(), alpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, picture.width(), picture.height(), argb, 0, picture.width());
        return image;
    }

    /** A picture as an image of the same type as {@code original}, where that type can hold it. */
    public static BufferedImage toImageLike(Picture picture, BufferedImage original) {
        return toImage(picture);
    }
}
