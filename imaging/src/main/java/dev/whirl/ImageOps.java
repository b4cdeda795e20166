package dev.whirl;

import dev.whirl.awt.Images;
import dev.whirl.op.Operation;
import dev.whirl.op.composite.ChromaKey;
import dev.whirl.op.composite.Flatten;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Mask;
import dev.whirl.op.composite.Overlay;
import dev.whirl.op.filter.Bilateral;
import dev.whirl.op.filter.BilateralGrid;
import dev.whirl.op.filter.Blur;
import dev.whirl.op.filter.BoxBlur;
import dev.whirl.op.filter.Convolution;
import dev.whirl.op.filter.Dilate;
import dev.whirl.op.filter.Erode;
import dev.whirl.op.filter.JointBilateral;
import dev.whirl.op.filter.Median;
import dev.whirl.op.filter.Sharpen;
import dev.whirl.op.filter.Sobel;
import dev.whirl.op.geometry.Affine;
import dev.whirl.op.geometry.Anchor;
import dev.whirl.op.geometry.Cover;
import dev.whirl.op.geometry.Crop;
import dev.whirl.op.geometry.Fit;
import dev.whirl.op.geometry.Flip;
import dev.whirl.op.geometry.Interpolation;
import dev.whirl.op.geometry.Pad;
import dev.whirl.op.geometry.Perspective;
import dev.whirl.op.geometry.Resize;
import dev.whirl.op.geometry.Rotate;
import dev.whirl.op.tone.Brightness;
import dev.whirl.op.tone.ChannelMix;
import dev.whirl.op.tone.Contrast;
import dev.whirl.op.tone.Convert;
import dev.whirl.op.tone.CubeFile;
import dev.whirl.op.tone.Equalize;
import dev.whirl.op.tone.Gamma;
import dev.whirl.op.tone.Grayscale;
import dev.whirl.op.tone.Hue;
import dev.whirl.op.tone.Invert;
import dev.whirl.op.tone.Lut;
import dev.whirl.op.tone.Saturation;
import dev.whirl.op.tone.Threshold;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * One-liners on {@link BufferedImage}. Each returns a new image, of the input's type where that type can hold the result,
 * and leaves its arguments untouched. They run on {@link Engines#shared}; to chain several, a {@link Pipeline} is faster.
 *
 * <p>Levels are in 8-bit units at every depth. A parameter out of range gets an {@link IllegalArgumentException} that
 * names it and its range.
 */
public final class ImageOps {
    private ImageOps() {}

    /** Applies any one operation. */
    public static BufferedImage apply(BufferedImage image, Operation operation) {
        return Pipeline.of(operation).apply(image);
    }

    /**
     * Smooths noise and keeps edges.
     *
     * @param sigmaS how far it smooths, in pixels
     * @param sigmaR how different two colours may be and still mix, in levels
     */
    public static BufferedImage bilateral(BufferedImage image, double sigmaS, double sigmaR) {
        return apply(image, new Bilateral(sigmaS, sigmaR));
    }

    /** As {@link #bilateral(BufferedImage, double, double)}, over a square window of the given side. */
    public static BufferedImage bilateral(BufferedImage image, double sigmaS, double sigmaR, int window) {
        return apply(image, new Bilateral(sigmaS, sigmaR, window));
    }

    /** Approximates {@link #bilateral} at a cost that does not grow with {@code sigmaS}. */
    public static BufferedImage bilateralGrid(BufferedImage image, double sigmaS, double sigmaR) {
        return apply(image, new BilateralGrid(sigmaS, sigmaR));
    }

    /** Smooths, and keeps the edges of a guide of the same size. */
    public static BufferedImage jointBilateral(BufferedImage image, BufferedImage guide, double sigmaS, double sigmaR) {
        return apply(image, new JointBilateral(layer(guide), sigmaS, sigmaR));
    }

    /** Blurs with a Gaussian of {@code sigma} pixels. */
    public static BufferedImage blur(BufferedImage image, double sigma) {
        return apply(image, new Blur(sigma));
    }

    /** Averages a square of side 2·radius + 1. */
    public static BufferedImage box(BufferedImage image, int radius) {
        return apply(image, new BoxBlur(radius));
    }

    /** Adds {@code amount} times the difference from a Gaussian blur. */
    public static BufferedImage sharpen(BufferedImage image, double sigma, double amount) {
        return apply(image, new Sharpen(sigma, amount));
    }

    /** Filters with a square kernel, given row by row and divided by its sum unless that is 0. */
    public static BufferedImage convolve(BufferedImage image, double... kernel) {
        return apply(image, new Convolution(list(kernel)));
    }

    /** Shows edges, bright on black. */
    public static BufferedImage sobel(BufferedImage image) {
        return apply(image, new Sobel(1));
    }

    /** Takes the middle value of a square of side 2·radius + 1. */
    public static BufferedImage median(BufferedImage image, int radius) {
        return apply(image, new Median(radius));
    }

    /** Takes the least value of a square of side 2·radius + 1. */
    public static BufferedImage erode(BufferedImage image, int radius) {
        return apply(image, new Erode(radius));
    }

    /** Takes the greatest value of a square of side 2·radius + 1. */
    public static BufferedImage dilate(BufferedImage image, int radius) {
        return apply(image, new Dilate(radius));
    }

    /** Scales to a size, bicubically. */
    public static BufferedImage resize(BufferedImage image, int width, int height) {
        return apply(image, new Resize(width, height));
    }

    /** Scales to a size. */
    public static BufferedImage resize(BufferedImage image, int width, int height, Interpolation filter) {
        return apply(image, new Resize(width, height, filter));
    }

    /** Scales to a width, keeping the aspect. */
    public static BufferedImage resizeToWidth(BufferedImage image, int width) {
        return apply(image, Resize.toWidth(width));
    }

    /** Scales to a height, keeping the aspect. */
    public static BufferedImage resizeToHeight(BufferedImage image, int height) {
        return apply(image, Resize.toHeight(height));
    }

    /** Scales to fit inside a box, keeping the aspect. */
    public static BufferedImage fit(BufferedImage image, int width, int height) {
        return apply(image, new Fit(width, height));
    }

    /** Scales to fill a box, keeping the aspect and the middle. */
    public static BufferedImage cover(BufferedImage image, int width, int height) {
        return apply(image, new Cover(width, height));
    }

    /** Cuts out a rectangle. */
    public static BufferedImage crop(BufferedImage image, int x, int y, int width, int height) {
        return apply(image, new Crop(new Rect(x, y, width, height)));
    }

    /** Places the image in the middle of a larger ground. */
    public static BufferedImage pad(BufferedImage image, int width, int height, Rgba color) {
        return apply(image, new Pad(width, height, color));
    }

    /** Mirrors the image. */
    public static BufferedImage flip(BufferedImage image, Flip.Direction direction) {
        return apply(image, new Flip(direction));
    }

    /** Turns clockwise, into an image that holds all of it. New corners are transparent, or black without alpha. */
    public static BufferedImage rotate(BufferedImage image, double degrees) {
        return apply(image, new Rotate(degrees));
    }

    /** Moves each point (x, y) to (a·x + b·y + c, d·x + e·y + f), given those six numbers. */
    public static BufferedImage affine(BufferedImage image, double... matrix) {
        return apply(image, new Affine(list(matrix)));
    }

    /** Straightens four corners (x and y of each, clockwise from the top left), or applies a 3x3 matrix. */
    public static BufferedImage perspective(BufferedImage image, double... map) {
        return apply(image, new Perspective(list(map)));
    }

    /** Keeps only luma. */
    public static BufferedImage grayscale(BufferedImage image) {
        return apply(image, new Grayscale());
    }

    /** Makes a negative. */
    public static BufferedImage invert(BufferedImage image) {
        return apply(image, new Invert());
    }

    /** Adds levels to red, green and blue. */
    public static BufferedImage brightness(BufferedImage image, double levels) {
        return apply(image, new Brightness(levels));
    }

    /** Scales each colour's distance from middle grey. */
    public static BufferedImage contrast(BufferedImage image, double factor) {
        return apply(image, new Contrast(factor));
    }

    /** Raises red, green and blue to the power 1 / gamma, so that a gamma above 1 brightens. */
    public static BufferedImage gamma(BufferedImage image, double gamma) {
        return apply(image, new Gamma(gamma));
    }

    /** Scales each colour's distance from the grey of the same luma. */
    public static BufferedImage saturation(BufferedImage image, double factor) {
        return apply(image, new Saturation(factor));
    }

    /** Turns colours round the colour wheel, from red towards green. */
    public static BufferedImage hue(BufferedImage image, double degrees) {
        return apply(image, new Hue(degrees));
    }

    /** Mixes red, green and blue by three rows of three weights, or of three weights and an offset. */
    public static BufferedImage colorMatrix(BufferedImage image, double... matrix) {
        return apply(image, new ChannelMix(list(matrix)));
    }

    /** Makes pixels white where their luma is above a level, and black elsewhere. */
    public static BufferedImage threshold(BufferedImage image, int level) {
        return apply(image, new Threshold(level));
    }

    /** Makes pixels black or white, at the level that Otsu's method picks. */
    public static BufferedImage threshold(BufferedImage image) {
        return apply(image, Threshold.otsu());
    }

    /** Spreads luma evenly from black to white. */
    public static BufferedImage equalize(BufferedImage image) {
        return apply(image, new Equalize());
    }

    /** Maps colours through a look-up table. */
    public static BufferedImage lut(BufferedImage image, CubeFile table) {
        return apply(image, new Lut(table));
    }

    /** Lays a sprite on top, with its top left corner at (x, y). */
    public static BufferedImage overlay(BufferedImage image, BufferedImage sprite, int x, int y) {
        return apply(image, new Overlay(layer(sprite), x, y));
    }

    /** Lays a sprite on top, x and y pixels inwards from the anchor's edges, with an opacity from 0 to 1. */
    public static BufferedImage overlay(
            BufferedImage image, BufferedImage sprite, Anchor anchor, int x, int y, double opacity) {
        return apply(image, new Overlay(layer(sprite), x, y, anchor, opacity));
    }

    /** Lays the image over an opaque colour. */
    public static BufferedImage flatten(BufferedImage image, Rgba background) {
        return apply(image, new Flatten(background));
    }

    /** Makes a colour transparent: wholly up to {@code tolerance} levels of chroma away, and partly for {@code softness} more. */
    public static BufferedImage chromaKey(BufferedImage image, Rgba color, double tolerance, double softness) {
        return apply(image, new ChromaKey(color, tolerance, softness));
    }

    /** Makes the image transparent where a mask of the same size is black or transparent. */
    public static BufferedImage mask(BufferedImage image, BufferedImage mask) {
        return apply(image, new Mask(layer(mask), Mask.Source.LUMA));
    }

    /** Converts to an image of the type nearest to a format, whatever the input's type. */
    public static BufferedImage format(BufferedImage image, Format format) {
        return Pipeline.of(new Convert(format)).apply(Picture.of(image)).toImage();
    }

    /** Counts the pixels of each level, channel by channel. */
    public static Histogram histogram(BufferedImage image) {
        return Histogram.of(Picture.of(image), Engines.shared());
    }

    /** One frame between two images of one size: the first at {@code t} = 0, and the second at 1. */
    public static BufferedImage crossFade(BufferedImage from, BufferedImage to, double t) {
        Result frame = new CrossFade(Picture.of(from), Picture.of(to)).frame(t, Engines.shared());
        return Images.toImageLike(frame.picture(), from);
    }

    /** Hands over {@code count} evenly spaced frames in order, from the first image to the second. */
    public static void crossFade(BufferedImage from, BufferedImage to, int count, Consumer<BufferedImage> frames) {
        new CrossFade(Picture.of(from), Picture.of(to))
                .frames(count, Engines.shared(), frame -> frames.accept(Images.toImageLike(frame.picture(), from)));
    }

    private static Layer layer(BufferedImage image) {
        return Layer.of(Picture.of(image));
    }

    private static List<Double> list(double[] numbers) {
        return Arrays.stream(numbers).boxed().toList();
    }
}
