package dev.whirl.io;

import dev.whirl.Metadata;
import dev.whirl.Metadata.Resolution;
import dev.whirl.Picture;
import dev.whirl.awt.Images;
import dev.whirl.graph.Move;
import dev.whirl.op.Canvas;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The metadata that a decoder finds, and its effect on the decoded picture. A part that cannot be read is left out. */
final class Header {
    static final double CENTIMETRES_PER_INCH = 2.54;
    static final double METRES_PER_INCH = 0.0254;

    Ifd exif = new Ifd();
    byte @Nullable [] profile;

    @Nullable
    Resolution resolution;

    final Copyright copyright = new Copyright();
    final Map<String, byte[]> pngColor = new LinkedHashMap<>();

    /** A resolution in pixels per inch, or null for one that no picture has. */
    static @Nullable Resolution resolution(double x, double y) {
        return Math.min(x, y) >= 1 && Math.max(x, y) <= Resolution.MAX ? new Resolution(x, y) : null;
    }

    /** A resolution in whole pixels per metre, which cannot say 300 per inch exactly. */
    static @Nullable Resolution perMetre(int x, int y) {
        return resolution(perInch(x), perInch(y));
    }

    private static double perInch(int perMetre) {
        double exact = perMetre * METRES_PER_INCH;
        return Math.abs(exact - Math.rint(exact)) < METRES_PER_INCH ? Math.rint(exact) : exact;
    }

    /** A picture as it was stored, turned upright and with this metadata. */
    Picture finish(Picture stored) {
        int orientation = (int) exif.number(Ifd.ORIENTATION, 1);
        Resolution density = density();
        if (density != null && orientation >= 5 && orientation <= 8) {
            density = new Resolution(density.y(), density.x());
        }
        Metadata metadata = new Metadata(
                profile(stored), density, copyright.text(exif.bytes(Ifd.COPYRIGHT)), new Tags(exif, pngColor));
        return upright(stored, orientation).with(metadata);
    }

    /** EXIF's resolution unless it is the 72 that cameras write for want of one, and else the container's. */
    private @Nullable Resolution density() {
        double unit = exif.number(Ifd.RESOLUTION_UNIT, 2);
        double scale = unit == 2 ? 1 : unit == 3 ? CENTIMETRES_PER_INCH : 0;
        Resolution tagged =
                resolution(scale * exif.number(Ifd.X_RESOLUTION, 0), scale * exif.number(Ifd.Y_RESOLUTION, 0));
        return tagged == null || (resolution != null && tagged.x() == 72) ? resolution : tagged;
    }

    /** The file's profile if it describes the decoded samples, which CMYK's no longer does. */
    private @Nullable ICC_Profile profile(Picture stored) {
        if (profile == null) {
            return stored.metadata().profile();
        }
        try {
            ICC_Profile parsed = ICC_Profile.getInstance(profile);
            int type = new ICC_ColorSpace(parsed).getType();
            parsed.getData(); // A broken profile fails here, and not when it is written.
            return type == ColorSpace.TYPE_RGB || type == ColorSpace.TYPE_GRAY
                    ? parsed
                    : stored.metadata().profile();
        } catch (IllegalArgumentException | CMMException e) {
            return null;
        }
    }

    /** Orientations 2 to 4 mirror the axes; 5 to 8 also swap them. */
    private static Picture upright(Picture stored, int orientation) {
        if (orientation < 2 || orientation > 8) {
            return stored;
        }
        boolean transposed = orientation >= 5;
        boolean mirrorX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
        boolean mirrorY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
        Canvas canvas = Canvas.of(stored);
        return Images.compute(canvas.withStraight(new Move(
                canvas.straight(),
                transposed ? stored.height() : stored.width(),
                transposed ? stored.width() : stored.height(),
                transposed,
                mirrorX ? stored.width() - 1 : 0,
                mirrorY ? stored.height() - 1 : 0,
                mirrorX ? -1 : 1,
                mirrorY ? -1 : 1,
                Collections.nCopies(stored.layout().channels(), 0f))));
    }
}
