package dev.whirl.awt;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DirectColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;

/** Copies, a row at a time, the rasters that no layout describes. */
public final class Pixels {
    private static final ValueLayout.OfInt ARGB = ValueLayout.JAVA_INT_UNALIGNED;

    private Pixels() {}

    /** The array of a picture from {@link Picture#allocate}. */
    public static Object array(Picture allocated) {
        return allocated.plane(0).bytes().heapBase().orElseThrow();
    }

    /** A palette's colours; grey if they all are, and with alpha if any has it. */
    static Picture ofIndexes(Raster raster, IndexColorModel palette) {
        boolean wide = raster.getTransferType() != DataBuffer.TYPE_BYTE;
        int[] colors = new int[Math.max(palette.getMapSize(), wide ? 1 << 16 : 1 << 8)];
        palette.getRGBs(colors);
        boolean gray = true;
        for (int color : colors) {
            gray &= (color & 0xffffff) == (color & 255) * 0x010101;
        }
        int width = raster.getWidth();
        boolean alpha = palette.hasAlpha();
        Layout layout = gray ? (alpha ? Layout.GRAY_ALPHA : Layout.GRAY) : alpha ? Layout.BGRA : Layout.BGRX;
        Picture picture = Picture.allocate(width, raster.getHeight(), Format.of(layout));
        Object out = array(picture);
        int[] argb = new int[width];
        Object row = null;
        for (int y = 0, at = 0; y < picture.height(); y++, at += width) {
            row = raster.getDataElements(0, y, width, 1, row);
            if (row instanceof byte[] indexes) {
                for (int x = 0; x < width; x++) {
                    argb[x] = colors[indexes[x] & 0xff];
                }
            } else {
                short[] indexes = (short[]) row;
                for (int x = 0; x < width; x++) {
                    argb[x] = colors[indexes[x] & 0xffff];
                }
            }
            if (!(out instanceof byte[] bytes)) {
                System.arraycopy(argb, 0, out, at, width);
            } else if (alpha) {
                for (int x = 0; x < width; x++) {
                    bytes[2 * (at + x)] = (byte) argb[x];
                    bytes[2 * (at + x) + 1] = (byte) (argb[x] >> 24);
                }
            } else {
                for (int x = 0; x < width; x++) {
                    bytes[at + x] = (byte) argb[x];
                }
            }
        }
        return picture;
    }

    /** From 5-6-5 or 5-5-5 words. */
    static Picture ofWords(Raster raster, DirectColorModel model) {
        int width = raster.getWidth();
        int greenBits = model.getComponentSize(1);
        int greenMax = (1 << greenBits) - 1;
        int five = scale(31, 255);
        int green = scale(greenMax, 255);
        Picture picture = Picture.allocate(width, raster.getHeight(), Format.of(Layout.BGRX));
        short[] words = new short[width];
        int[] argb = new int[width];
        for (int y = 0; y < picture.height(); y++) {
            raster.getDataElements(0, y, width, 1, words);
            for (int x = 0; x < width; x++) {
                int word = words[x];
                argb[x] = 0xff000000
                        | scaled((word >> (5 + greenBits)) & 31, five) << 16
                        | scaled((word >> 5) & greenMax, green) << 8
                        | scaled(word & 31, five);
            }
            System.arraycopy(argb, 0, array(picture), y * width, width);
        }
        return picture;
    }

    /** From BGRX to 5-6-5 or 5-5-5 words. */
    static BufferedImage toWords(Picture picture, DirectColorModel model) {
        int width = picture.width();
        int greenBits = model.getComponentSize(1);
        int five = scale(255, 31);
        int green = scale(255, (1 << greenBits) - 1);
        WritableRaster raster = model.createCompatibleWritableRaster(width, picture.height());
        short[] words = new short[width];
        int[] argb = new int[width];
        for (int y = 0; y < picture.height(); y++) {
            MemorySegment.copy(picture.plane(0).bytes(), ARGB, picture.plane(0).row(y), argb, 0, width);
            for (int x = 0; x < width; x++) {
                int color = argb[x];
                words[x] = (short) (scaled((color >> 16) & 255, five) << (5 + greenBits)
                        | scaled((color >> 8) & 255, green) << 5
                        | scaled(color & 255, five));
            }
            raster.setDataElements(0, y, width, 1, words);
        }
        return new BufferedImage(model, raster, false, null);
    }

    /** The factor, in 16.16 fixed point, from one white to another. */
    private static int scale(int from, int to) {
        return Math.round(65536f * to / from);
    }

    private static int scaled(int sample, int scale) {
        return (sample * scale + 32768) >> 16;
    }

    /** Any grey or RGB raster: banded, of odd depths, or of doubles. Depths above 16 bits become floats. */
    static Picture ofSamples(Raster raster, ColorModel model) {
        int bits = Arrays.stream(model.getComponentSize()).max().orElseThrow();
        Depth depth = bits <= 8 ? Depth.U8 : bits <= 16 ? Depth.U16 : Depth.F32;
        Layout layout = model.getNumColorComponents() == 1
                ? (model.hasAlpha() ? Layout.GRAY_ALPHA : Layout.GRAY)
                : (model.hasAlpha() ? Layout.RGBA : Layout.RGB);
        Picture picture = Picture.allocate(raster.getWidth(), raster.getHeight(), Format.of(layout, depth));
        for (int channel = 0; channel < layout.channels(); channel++) {
            copyBand(raster, model, channel, picture, channel);
        }
        return picture;
    }

    /** The sample that stands for full intensity. */
    static double white(Raster raster, ColorModel model, int band) {
        return switch (raster.getTransferType()) {
            case DataBuffer.TYPE_FLOAT, DataBuffer.TYPE_DOUBLE -> 1;
            case DataBuffer.TYPE_SHORT -> Short.MAX_VALUE;
            default -> (1L << model.getComponentSize(band)) - 1;
        };
    }

    /** Copies one band into one channel of an allocated grey, RGB or RGBA picture, scaled to the picture's depth. */
    static void copyBand(Raster raster, ColorModel model, int band, Picture picture, int channel) {
        int type = raster.getTransferType();
        int max = picture.format().depth().white();
        float scale = (float) (max / white(raster, model, band));
        int width = picture.width();
        int step = picture.layout().channels();
        Object out = array(picture);
        float[] row = new float[width];
        for (int y = 0; y < picture.height(); y++) {
            raster.getSamples(0, y, width, 1, band, row);
            int at = y * width * step + channel;
            if (out instanceof byte[] bytes) {
                for (int x = 0; x < width; x++) {
                    bytes[at + x * step] = (byte) Math.min(max, (int) (row[x] * scale + 0.5f));
                }
            } else if (out instanceof short[] shorts) {
                for (int x = 0; x < width; x++) {
                    shorts[at + x * step] = (short) Math.clamp(Math.round(row[x] * scale), 0, max);
                }
            } else {
                float[] floats = (float[]) out;
                // Java reads an unsigned 32-bit sample as a signed one.
                float wrap = type == DataBuffer.TYPE_INT ? 0x1p32f : 0;
                for (int x = 0; x < width; x++) {
                    floats[at + x * step] = (row[x] < 0 ? row[x] + wrap : row[x]) * scale;
                }
            }
        }
    }
}
