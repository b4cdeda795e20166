package dev.whirl.video.flow;

import dev.whirl.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;

/** Clips and WebP files are written without a colour profile, so pictures that have one are converted first. */
public final class Srgb {
    private Srgb() {}

    /** A picture with the same look and no profile. */
    public static Picture of(Picture picture) {
        if (picture.metadata().profile() == null) {
            return picture;
        }
        int type = picture.layout().hasAlpha() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
        return Picture.of(new ColorConvertOp(null)
                .filter(picture.toImage(), new BufferedImage(picture.width(), picture.height(), type)));
    }
}
