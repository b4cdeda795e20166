package dev.whirl.samples.studio.model;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.op.Canvas;
import dev.whirl.op.geometry.Interpolation;
import dev.whirl.op.geometry.Resize;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;

/**
 * Pixels that are ready for the screen: 8-bit sRGB, and no larger than the view shows them.
 *
 * @param image all or a part of a copy of the picture
 * @param part where the image lies in that copy
 * @param width the copy's width
 * @param height the copy's height
 */
public record Plate(BufferedImage image, Rect part, int width, int height) {
    /** A picture's stored samples, reduced to the size at which it is placed. */
    static Canvas reduced(Canvas full, Rect placed) {
        Canvas stored = Canvas.of(full.packed());
        return placed.width() < full.width()
                ? new Resize(placed.width(), placed.height(), Interpolation.AREA).lower(stored)
                : stored;
    }

    /** In the format that {@link #of} takes. A profile is for the picture's own channels, so grey with one stays grey. */
    static Canvas forScreen(Canvas canvas, Metadata metadata) {
        boolean alpha = canvas.layout().hasAlpha();
        boolean gray = canvas.layout().isGray() && metadata.profile() != null;
        Layout layout = gray ? canvas.layout() : alpha ? Layout.BGRA : Layout.BGRX;
        return canvas.convert(Format.of(layout));
    }

    static Plate of(Picture pixels, Rect part, Canvas copy) {
        return new Plate(inSrgb(pixels).toImage(), part, copy.width(), copy.height());
    }

    /** A picture that looks the same and has no profile; if it had one, it becomes 8-bit. */
    public static Picture inSrgb(Picture picture) {
        if (picture.metadata().profile() == null) {
            return picture;
        }
        int type = picture.layout().hasAlpha() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
        BufferedImage srgb = new BufferedImage(picture.width(), picture.height(), type);
        return Picture.of(new ColorConvertOp(null).filter(picture.toImage(), srgb));
    }
}
