package dev.whirl.conformance;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Range;
import dev.whirl.Rgba;
import java.util.Arrays;

/** Colour conversions in float64, as the ITU-R recommendations state them. Values are 8-bit levels. */
final class Spaces {
    private Spaces() {}

    private static double[] lumaWeights(Format format) {
        return switch (format.matrix()) {
            case BT601 -> new double[] {0.299, 0.587, 0.114};
            case BT709 -> new double[] {0.2126, 0.7152, 0.0722};
            case BT2020 -> new double[] {0.2627, 0.6780, 0.0593};
        };
    }

    /** Full-range luma, and chroma about 0, by a format's matrix. */
    static double[] toYcc(Format format, double[] rgb) {
        double[] k = lumaWeights(format);
        double y = k[0] * rgb[0] + k[1] * rgb[1] + k[2] * rgb[2];
        return new double[] {y, (rgb[2] - y) / (2 - 2 * k[2]), (rgb[0] - y) / (2 - 2 * k[0])};
    }

    static double[] fromYcc(Format format, double y, double cb, double cr) {
        double[] k = lumaWeights(format);
        double red = y + cr * (2 - 2 * k[0]);
        double blue = y + cb * (2 - 2 * k[2]);
        return new double[] {red, (y - k[0] * red - k[2] * blue) / k[1], blue};
    }

    /** A pixel's red, green and blue. */
    static double[] rgb(Format format, double[] pixel) {
        boolean limited = format.range() == Range.LIMITED;
        double y = limited ? (pixel[0] - 16) * 255 / 219 : pixel[0];
        double gain = limited ? 255.0 / 224 : 1;
        if (format.layout().isGray()) {
            return new double[] {y, y, y};
        }
        return format.layout().isYuv()
                ? fromYcc(format, y, (pixel[1] - 128) * gain, (pixel[2] - 128) * gain)
                : Arrays.copyOf(pixel, 3);
    }

    static double luma(Format format, double[] pixel) {
        return toYcc(format, rgb(format, pixel))[0];
    }

    static double alpha(Format format, double[] pixel) {
        return format.layout().hasAlpha() ? pixel[pixel.length - 1] : 255;
    }

    /** A colour in a format's own channels. */
    static double[] encode(Format format, double[] rgb, double alpha) {
        Layout layout = format.layout();
        double[] color = rgb;
        if (layout.isYuv() || layout.isGray()) {
            double[] ycc = toYcc(format, rgb);
            color = format.range() == Range.LIMITED
                    ? new double[] {16 + ycc[0] * 219 / 255, 128 + ycc[1] * 224 / 255, 128 + ycc[2] * 224 / 255}
                    : new double[] {ycc[0], 128 + ycc[1], 128 + ycc[2]};
        }
        double[] pixel = Arrays.copyOf(color, layout.channels());
        if (layout.hasAlpha()) {
            pixel[pixel.length - 1] = alpha;
        }
        return pixel;
    }

    static double[] encode(Format format, Rgba color) {
        return encode(format, new double[] {color.red(), color.green(), color.blue()}, color.alpha());
    }

    static double[] gray(Format format, double level, double alpha) {
        return encode(format, new double[] {level, level, level}, alpha);
    }

    /** A pixel of one format in another. The grey of YUV is its own luma. */
    static double[] convert(Format from, double[] pixel, Format to) {
        return to.layout().isGray()
                ? gray(to, luma(from, pixel), alpha(from, pixel))
                : encode(to, rgb(from, pixel), alpha(from, pixel));
    }

    /** A stored sample as a level. */
    static double level(Format format, int channel, double sample) {
        int bits = format.depth().bits();
        if (format.depth() == Depth.F32) {
            return sample * 255;
        }
        if (format.range() == Range.LIMITED) {
            return sample / (1 << (bits - 8));
        }
        double step = 255.0 / ((1 << bits) - 1);
        return format.layout().isYuv() && channel > 0 ? 128 + (sample - (1 << (bits - 1))) * step : sample * step;
    }

    /** A level limited to black and white, except in floats. */
    static double limited(Format format, double level) {
        return format.depth() == Depth.F32 ? level : Math.clamp(level, 0, 255);
    }
}
