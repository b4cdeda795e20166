package dev.whirl.awt;

import dev.whirl.Depth;
import dev.whirl.Engine;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.op.Canvas;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DirectColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Converts between images and pictures. Samples are taken as they are stored: grey gets no tone curve. */
public final class Images {
    private Images() {}

    /** See {@link Picture#of}. */
    public static Picture toPicture(BufferedImage image) {
        ColorModel model = image.getColorModel();
        WritableRaster raster = image.getRaster();
        if (model instanceof IndexColorModel palette) {
            return Pixels.ofIndexes(raster, palette);
        }
        ColorSpace space = model.getColorSpace();
        if (space.getType() != ColorSpace.TYPE_RGB && space.getType() != ColorSpace.TYPE_GRAY) {
            return Profiles.toSrgb(raster, model, space);
        }
        Picture stored = Rasters.share(raster, model);
        if (stored == null) {
            stored = model instanceof DirectColorModel direct && isShortWord(image.getType())
                    ? ShortWords.toPicture(raster, direct)
                    : Pixels.ofSamples(raster, model);
        }
        if (model.hasAlpha() && model.isAlphaPremultiplied()) {
            Canvas canvas = Canvas.of(stored);
            stored = compute(canvas.withPremultiplied(canvas.straight()));
        }
        return stored.with(Metadata.NONE.withProfile(Profiles.of(space)));
    }

    /** See {@link Picture#toImage}. */
    public static BufferedImage toImage(Picture picture) {
        Picture fitted = Profiles.fitted(picture.convert(displayable(picture.format())));
        BufferedImage shared = Rasters.share(fitted);
        return shared != null ? shared : Objects.requireNonNull(Rasters.share(fitted.copy()));
    }

    /**
     * What a graph makes of an image, as {@link #toImageLike} gives it. A grey result is spread over the image's colours
     * as it is computed, which saves a picture and a pass.
     */
    public static BufferedImage map(BufferedImage image, UnaryOperator<Canvas> graph, Engine engine) {
        Picture input = toPicture(image);
        Canvas out = graph.apply(Canvas.of(input));
        Format format = formatOf(image.getType());
        boolean gray = out.layout().isGray() && out.format().equals(Format.of(out.layout()));
        if (gray && format != null && format.depth() == Depth.U8 && holds(format, out.format(), input.metadata())) {
            out = out.convert(format);
        }
        return toImageLike(engine.run(out.packed()).picture().with(input.metadata()), image);
    }

    /** A picture as an image of the same type as {@code original}, where that type can hold it. */
    public static BufferedImage toImageLike(Picture picture, BufferedImage original) {
        int type = original.getType();
        Format format = formatOf(type);
        if (format == null || !holds(format, picture.format(), picture.metadata())) {
            return toImage(picture);
        }
        ColorModel model = original.getColorModel();
        if (model.isAlphaPremultiplied()) {
            Canvas canvas = Canvas.of(picture).convert(format);
            BufferedImage weighted = toImage(compute(canvas.withStraight(canvas.premultiplied())));
            return new BufferedImage(model, weighted.getRaster(), true, null);
        }
        Picture converted = picture.convert(format);
        if (isShortWord(type)) {
            return ShortWords.toImage(converted, (DirectColorModel) model);
        }
        BufferedImage image = toImage(converted);
        return image.getType() == type ? image : toImage(converted.copy());
    }

    /** The nearest format that image files and rasters know: full-range grey or RGB, at 8 or 16 bits or in floats. */
    public static Format displayable(Format format) {
        Depth depth = format.depth().bytes() == 2 ? Depth.U16 : format.depth();
        Layout rgb = depth == Depth.U8 ? Layout.BGRX : Layout.RGB;
        return Format.of(format.layout().isYuv() ? rgb : format.layout(), depth);
    }

    /** Computes a canvas on the CPU. */
    public static Picture compute(Canvas canvas) {
        return Engines.cpu().run(canvas.packed()).picture();
    }

    /** The format that stands for a type of image, if any does. */
    private static @Nullable Format formatOf(int type) {
        return switch (type) {
            case BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_USHORT_565_RGB, BufferedImage.TYPE_USHORT_555_RGB ->
                Format.of(Layout.BGRX);
            case BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_INT_ARGB_PRE -> Format.of(Layout.BGRA);
            case BufferedImage.TYPE_INT_BGR -> Format.of(Layout.RGBX);
            case BufferedImage.TYPE_3BYTE_BGR -> Format.of(Layout.BGR);
            case BufferedImage.TYPE_4BYTE_ABGR, BufferedImage.TYPE_4BYTE_ABGR_PRE -> Format.of(Layout.ABGR);
            case BufferedImage.TYPE_BYTE_GRAY -> Format.of(Layout.GRAY);
            case BufferedImage.TYPE_USHORT_GRAY -> Format.of(Layout.GRAY, Depth.U16);
            default -> null;
        };
    }

    private static boolean holds(Format format, Format other, Metadata metadata) {
        return metadata.profile() == null
                && format.depth().bits() >= other.depth().bits()
                && format.layout().colorChannels() >= other.layout().colorChannels()
                && (format.layout().hasAlpha() || !other.layout().hasAlpha());
    }

    private static boolean isShortWord(int type) {
        return type == BufferedImage.TYPE_USHORT_565_RGB || type == BufferedImage.TYPE_USHORT_555_RGB;
    }
}
