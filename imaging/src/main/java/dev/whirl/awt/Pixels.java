package dev.whirl.awt;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.engine.Workers;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/** Copies, a row at a time, the rasters that no layout describes. */
public final class Pixels {
    private static final int BAND_PIXELS = 1 << 17;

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
        inBands(picture, (top, bottom) -> {
            int[] argb = new int[out instanceof int[] ? 0 : width];
            Object row = null;
            for (int y = top; y < bottom; y++) {
                row = raster.getDataElements(0, y, width, 1, row);
                if (out instanceof int[] words) {
                    lookUp(row, colors, words, y * width);
                } else {
                    lookUp(row, colors, argb, 0);
                    toGray(argb, alpha, (byte[]) out, y * width);
                }
            }
        });
        return picture;
    }

    private static void lookUp(Object row, int[] colors, int[] out, int at) {
        if (row instanceof byte[] indexes) {
            for (int x = 0; x < indexes.length; x++) {
                out[at + x] = colors[indexes[x] & 0xff];
            }
        } else {
            short[] indexes = (short[]) row;
            for (int x = 0; x < indexes.length; x++) {
                out[at + x] = colors[indexes[x] & 0xffff];
            }
        }
    }

    private static void toGray(int[] argb, boolean alpha, byte[] out, int at) {
        if (alpha) {
            for (int x = 0; x < argb.length; x++) {
                out[2 * (at + x)] = (byte) argb[x];
                out[2 * (at + x) + 1] = (byte) (argb[x] >> 24);
            }
        } else {
            for (int x = 0; x < argb.length; x++) {
                out[at + x] = (byte) argb[x];
            }
        }
    }

    /** Work on the rows from {@code top} up to {@code bottom}. */
    interface Band {
        void run(int top, int bottom);
    }

    /** Shares a picture's rows between the processors. */
    static void inBands(Picture picture, Band band) {
        int rows = Math.ceilDiv(BAND_PIXELS, picture.width());
        Workers.run(
                Math.ceilDiv(picture.height(), rows),
                Runtime.getRuntime().availableProcessors(),
                index -> band.run(index * rows, Math.min((index + 1) * rows, picture.height())));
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
