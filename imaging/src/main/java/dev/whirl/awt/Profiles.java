package dev.whirl.awt;

import dev.whirl.Picture;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import org.jspecify.annotations.Nullable;

/** Colour profiles: which one an image has, and conversion out of those that a picture cannot keep. */
public final class Profiles {
    private Profiles() {}

    /** A space's profile; none for sRGB and for Java's own grey, whose samples everyone else reads as sRGB's. */
    static @Nullable ICC_Profile of(ColorSpace space) {
        return space instanceof ICC_ColorSpace icc
                        && !space.isCS_sRGB()
                        && !space.equals(ColorSpace.getInstance(ColorSpace.CS_GRAY))
                ? icc.getProfile()
                : null;
    }

    /** The space of a picture whose profile fits it. */
    static ColorSpace space(Picture picture) {
        ICC_Profile profile = picture.metadata().profile();
        return profile != null
                ? new ICC_ColorSpace(profile)
                : ColorSpace.getInstance(picture.layout().isGray() ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB);
    }

    /** A picture whose profile, if any, is for as many colours as it has. */
    public static Picture fitted(Picture picture) {
        ICC_Profile profile = picture.metadata().profile();
        return profile == null || profile.getNumComponents() == picture.layout().colorChannels()
                ? picture
                : picture.with(picture.metadata().withProfile(null));
    }

    /** An image that is neither grey nor RGB, such as CMYK, in sRGB. */
    static Picture foreignToSrgb(BufferedImage image) {
        int type = image.getColorModel().hasAlpha() ? BufferedImage.TYPE_4BYTE_ABGR : BufferedImage.TYPE_3BYTE_BGR;
        return Images.toPicture(
                new ColorConvertOp(null).filter(image, new BufferedImage(image.getWidth(), image.getHeight(), type)));
    }
}
