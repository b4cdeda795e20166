package dev.whirl.awt;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.WhirlException;
import dev.whirl.engine.Workers;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.ComponentSampleModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Colour profiles: which one an image has, and conversion out of those that a picture cannot keep. */
public final class Profiles {
    private static final int STRIP_PIXELS = 4 << 20;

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

    /**
     * A displayable picture with a profile for as many colours as it has, or else in sRGB. A pipeline that turns colour into
     * grey, or back, leaves the profile as it was.
     */
    public static Picture fitted(Picture picture) {
        ICC_Profile profile = picture.metadata().profile();
        return profile == null || profile.getNumComponents() == picture.layout().colorChannels()
                ? picture
                : toSrgb(picture);
    }

    /** See {@link dev.whirl.Pictures#toSrgb}. */
    public static Picture toSrgb(Picture picture) {
        ICC_Profile profile = picture.metadata().profile();
        if (profile == null) {
            return picture;
        }
        Picture bare = picture.convert(Images.displayable(picture.format())).with(Metadata.NONE);
        try {
            return toSrgb(bare, new ICC_ColorSpace(profile))
                    .with(picture.metadata().withProfile(null));
        } catch (CMMException e) {
            throw new WhirlException(
                    "the picture's colour profile is damaged; remove it, or write PNG, JPEG or TIFF", e);
        }
    }

    private static Picture toSrgb(Picture picture, ColorSpace space) {
        if (picture.layout().isGray() || space.getNumComponents() == 1) {
            return withToneCurve(picture, space);
        }
        Depth depth = picture.format().depth() == Depth.U8 ? Depth.U8 : Depth.U16;
        BufferedImage image = picture.convert(Format.of(picture.layout().hasAlpha() ? Layout.RGBA : Layout.RGB, depth))
                .toImage();
        return toSrgb(image.getRaster(), image.getColorModel(), space);
    }

    /** Maps each colour channel as the space maps its greys. */
    private static Picture withToneCurve(Picture picture, ColorSpace space) {
        int colors = picture.layout().colorChannels();
        Picture table = Picture.allocate(256, 1, Format.of(colors == 1 ? Layout.GRAY : Layout.RGB, Depth.F32));
        float[] gray = new float[space.getNumComponents()];
        for (int level = 0; level < 256; level++) {
            Arrays.fill(gray, level / 255f);
            float srgb = space.toRGB(gray)[1];
            for (int channel = 0; channel < colors; channel++) {
                table.setSample(level, 0, channel, srgb);
            }
        }
        Canvas canvas = Canvas.of(picture);
        Step curve = new Step.Curve(new Keep(Canvas.of(table).straight()));
        return Images.compute(canvas.withStraight(Point.of(canvas.straight(), curve)));
    }

    /** A raster whose colours are in any space, such as CMYK, as sRGB. */
    static Picture toSrgb(Raster raster, ColorModel model, ColorSpace space) {
        int width = raster.getWidth();
        int height = raster.getHeight();
        Depth depth = model.getComponentSize(0) <= 8 ? Depth.U8 : Depth.U16;
        Picture srgb = Picture.allocate(width, height, Format.of(model.hasAlpha() ? Layout.RGBA : Layout.RGB, depth));
        WritableRaster target = srgb.toImage().getRaster();
        int[] colors = IntStream.range(0, space.getNumComponents()).toArray();
        // Each strip sets up its own transform, which for a CMYK profile takes as long as a megapixel does.
        int rows = Math.ceilDiv(STRIP_PIXELS, width);
        Workers.run(Math.ceilDiv(height, rows), Runtime.getRuntime().availableProcessors(), strip -> {
            int top = strip * rows;
            int count = Math.min(rows, height - top);
            Raster from = raster.createChild(0, top, width, count, 0, 0, colors);
            WritableRaster to = target.createWritableChild(0, top, width, count, 0, 0, new int[] {0, 1, 2});
            if (space instanceof ICC_ColorSpace) {
                convertByProfile(from, space, to);
            } else {
                convertByFormula(from, model, to, depth.white());
            }
        });
        if (model.hasAlpha()) {
            Pixels.copyBand(raster, model, colors.length, srgb, 3);
        }
        return srgb;
    }

    /** ColorConvertOp takes no raster with alpha between its colours, so those go through plain copies. */
    private static void convertByProfile(Raster from, ColorSpace space, WritableRaster to) {
        WritableRaster plain = isPlain(to) ? to : plainLike(to);
        Raster source = from;
        if (!isPlain(from)) {
            WritableRaster copy = plainLike(from);
            copy.setRect(from);
            source = copy;
        }
        new ColorConvertOp(space, ColorSpace.getInstance(ColorSpace.CS_sRGB), null).filter(source, plain);
        if (!isPlain(to)) {
            to.setRect(plain);
        }
    }

    private static boolean isPlain(Raster raster) {
        return !(raster.getSampleModel() instanceof ComponentSampleModel samples)
                || samples.getPixelStride() <= raster.getNumBands();
    }

    private static WritableRaster plainLike(Raster raster) {
        int bands = raster.getNumBands();
        int width = raster.getWidth();
        int[] offsets = IntStream.range(0, bands).toArray();
        return Raster.createWritableRaster(
                new PixelInterleavedSampleModel(
                        raster.getTransferType(), width, raster.getHeight(), bands, bands * width, offsets),
                null);
    }

    /** For a space without a profile; ColorConvertOp would take each of its pixels through XYZ and native code. */
    private static void convertByFormula(Raster from, ColorModel model, WritableRaster to, int white) {
        ColorSpace space = model.getColorSpace();
        int width = from.getWidth();
        float[] color = new float[space.getNumComponents()];
        float[] in = new float[width * color.length];
        int[] out = new int[width * 3];
        float scale = (float) (1 / Pixels.white(from, model, 0));
        for (int y = 0; y < from.getHeight(); y++) {
            from.getPixels(0, y, width, 1, in);
            for (int x = 0; x < width; x++) {
                for (int c = 0; c < color.length; c++) {
                    float low = space.getMinValue(c);
                    color[c] = low + in[x * color.length + c] * scale * (space.getMaxValue(c) - low);
                }
                float[] rgb = space.toRGB(color);
                for (int c = 0; c < 3; c++) {
                    out[3 * x + c] = Math.clamp(Math.round(rgb[c] * white), 0, white);
                }
            }
            to.setPixels(0, y, width, 1, out);
        }
    }
}
