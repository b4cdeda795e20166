package dev.whirl.awt;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferUShort;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.SinglePixelPackedSampleModel;
import java.awt.image.WritableRaster;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Converts between BGRX and rasters of 5-6-5 or 5-5-5 words, in loops short enough for C2 to vectorise. */
final class ShortWords {
    private static final int HALF = 1 << 15;

    private ShortWords() {}

    static Picture toPicture(Raster raster, DirectColorModel model) {
        int width = raster.getWidth();
        int greenBits = model.getComponentSize(1);
        Picture picture = Picture.allocate(width, raster.getHeight(), Format.of(Layout.BGRX));
        Pixels.inBands(picture, (top, bottom) -> {
            short[] words = new short[width];
            int[] argb = new int[width];
            for (int y = top; y < bottom; y++) {
                read(raster, y, words);
                widen(words, argb);
                expand(argb, greenBits);
                System.arraycopy(argb, 0, Pixels.array(picture), y * width, width);
            }
        });
        return picture;
    }

    /** A raster's own way to read a row copies it word by word. */
    private static void read(Raster raster, int y, short[] words) {
        if (raster.getSampleModel() instanceof SinglePixelPackedSampleModel samples
                && raster.getDataBuffer() instanceof DataBufferUShort buffer
                && buffer.getOffset() == 0) {
            int pitch = samples.getScanlineStride();
            System.arraycopy(
                    buffer.getData(), (int) Rasters.start(raster, pitch, 1) + y * pitch, words, 0, words.length);
        } else {
            raster.getDataElements(0, y, words.length, 1, words);
        }
    }

    private static void widen(short[] words, int[] out) {
        for (int x = 0; x < out.length; x++) {
            out[x] = words[x];
        }
    }

    private static void expand(int[] pixels, int greenBits) {
        int greenMax = (1 << greenBits) - 1;
        int red = 5 + greenBits;
        int five = scale(31, 255);
        int green = scale(greenMax, 255);
        for (int x = 0; x < pixels.length; x++) {
            int word = pixels[x];
            pixels[x] = 0xff000000
                    | ((((word >> red) & 31) * five + HALF) & 0xff0000)
                    | ((((word >> 5) & greenMax) * green + HALF) >> 16) << 8
                    | ((word & 31) * five + HALF) >> 16;
        }
    }

    /** From a picture in BGRX. */
    static BufferedImage toImage(Picture picture, DirectColorModel model) {
        int width = picture.width();
        int greenBits = model.getComponentSize(1);
        WritableRaster raster = model.createCompatibleWritableRaster(width, picture.height());
        short[] all = ((DataBufferUShort) raster.getDataBuffer()).getData();
        Plane plane = picture.plane(0);
        Pixels.inBands(picture, (top, bottom) -> {
            short[] words = new short[width];
            int[] argb = new int[width];
            for (int y = top; y < bottom; y++) {
                MemorySegment.copy(plane.bytes(), ValueLayout.JAVA_INT_UNALIGNED, plane.row(y), argb, 0, width);
                reduce(argb, greenBits);
                narrow(argb, words);
                System.arraycopy(words, 0, all, y * width, width);
            }
        });
        return new BufferedImage(model, raster, false, null);
    }

    private static void reduce(int[] pixels, int greenBits) {
        int red = 5 + greenBits;
        int five = scale(255, 31);
        int green = scale(255, (1 << greenBits) - 1);
        for (int x = 0; x < pixels.length; x++) {
            int color = pixels[x];
            pixels[x] = ((((color >> 16) & 255) * five + HALF) >> 16) << red
                    | ((((color >> 8) & 255) * green + HALF) >> 16) << 5
                    | ((color & 255) * five + HALF) >> 16;
        }
    }

    private static void narrow(int[] words, short[] out) {
        for (int x = 0; x < out.length; x++) {
            out[x] = (short) words[x];
        }
    }

    /** The factor, in 16.16 fixed point, from one white to another. */
    private static int scale(int from, int to) {
        return Math.round(65536f * to / from);
    }
}
