package dev.whirl.awt;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.ComponentSampleModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferFloat;
import java.awt.image.DataBufferInt;
import java.awt.image.DataBufferUShort;
import java.awt.image.DirectColorModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.awt.image.SinglePixelPackedSampleModel;
import java.awt.image.WritableRaster;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sees one array as both a raster and a picture. */
final class Rasters {
    private static final boolean LITTLE_ENDIAN = ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN);

    private Rasters() {}

    /** The raster's own samples as a picture, or null if no format describes them. */
    static @Nullable Picture share(Raster raster, ColorModel model) {
        DataBuffer buffer = raster.getDataBuffer();
        MemorySegment memory = switch (buffer) {
            case DataBufferByte bytes -> MemorySegment.ofArray(bytes.getData());
            case DataBufferUShort shorts -> MemorySegment.ofArray(shorts.getData());
            case DataBufferInt ints -> MemorySegment.ofArray(ints.getData());
            case DataBufferFloat floats -> MemorySegment.ofArray(floats.getData());
            default -> null;
        };
        // The JDK's rasters disagree on whether a buffer's own offset counts.
        if (memory == null || buffer.getNumBanks() != 1 || buffer.getOffset() != 0) {
            return null;
        }
        Format format;
        int pixelStride;
        int rowStride;
        if (raster.getSampleModel() instanceof SinglePixelPackedSampleModel words && buffer instanceof DataBufferInt) {
            format = describe(words, model);
            pixelStride = 1;
            rowStride = words.getScanlineStride();
        } else if (raster.getSampleModel() instanceof ComponentSampleModel samples
                && model instanceof ComponentColorModel) {
            format = describe(samples, model);
            pixelStride = samples.getPixelStride();
            rowStride = samples.getScanlineStride();
        } else {
            return null;
        }
        if (format == null) {
            return null;
        }
        long element = DataBuffer.getDataTypeSize(buffer.getDataType()) / 8;
        long start = element * start(raster, rowStride, pixelStride);
        long pitch = element * rowStride;
        long row = format.rowBytes(0, raster.getWidth());
        if (pitch < row
                || pitch > Integer.MAX_VALUE
                || start + pitch * (raster.getHeight() - 1) + row > memory.byteSize()) {
            return null;
        }
        return Picture.wrap(raster.getWidth(), raster.getHeight(), format, memory.asSlice(start), (int) pitch);
    }

    /** The element of its buffer at which a raster's first pixel lies. */
    static long start(Raster raster, int rowStride, int pixelStride) {
        return (long) (raster.getMinY() - raster.getSampleModelTranslateY()) * rowStride
                + (long) (raster.getMinX() - raster.getSampleModelTranslateX()) * pixelStride;
    }

    private static @Nullable Format describe(SinglePixelPackedSampleModel words, ColorModel model) {
        for (Layout layout : Layout.values()) {
            if (model instanceof DirectColorModel
                    && layout.samplesPerPixel(0) == 4
                    && Arrays.equals(masks(layout), words.getBitMasks())) {
                return Format.of(layout);
            }
        }
        return null;
    }

    private static @Nullable Format describe(ComponentSampleModel samples, ColorModel model) {
        for (Depth depth : Depth.values()) {
            if (dataType(depth) != samples.getDataType()
                    || !Arrays.stream(model.getComponentSize()).allMatch(bits -> bits == depth.bits())) {
                continue;
            }
            for (Layout layout : Layout.values()) {
                if (!layout.isYuv()
                        && layout.hasAlpha() == model.hasAlpha()
                        && layout.samplesPerPixel(0) == samples.getPixelStride()
                        && Arrays.equals(offsets(layout), samples.getBandOffsets())) {
                    return Format.of(layout, depth);
                }
            }
        }
        return null;
    }

    /** A displayable picture's own samples as an image, or null if they are not in an array that a raster can hold. */
    static @Nullable BufferedImage share(Picture picture) {
        Plane plane = picture.plane(0);
        Layout layout = picture.layout();
        Depth depth = picture.format().depth();
        DataBuffer buffer = switch (plane.bytes().heapBase().orElse(null)) {
            case byte[] bytes when depth == Depth.U8 -> new DataBufferByte(bytes, bytes.length);
            case int[] ints
            when depth == Depth.U8 && layout.samplesPerPixel(0) == 4 -> new DataBufferInt(ints, ints.length);
            case short[] shorts when depth == Depth.U16 -> new DataBufferUShort(shorts, shorts.length);
            case float[] floats when depth == Depth.F32 -> new DataBufferFloat(floats, floats.length);
            case null, default -> null;
        };
        if (buffer == null) {
            return null;
        }
        int type = buffer.getDataType();
        int element = DataBuffer.getDataTypeSize(type) / 8;
        int pixel = (int) picture.format().rowBytes(0, 1);
        // A view becomes the child of a raster that starts where the array does.
        long start = plane.bytes().address();
        int top = (int) (start / plane.pitch());
        int indent = (int) (start % plane.pitch());
        int width = indent / pixel + picture.width();
        if (plane.pitch() % element != 0 || indent % pixel != 0 || (long) width * pixel > plane.pitch()) {
            return null;
        }
        int height = top + picture.height();
        int stride = plane.pitch() / element;
        ColorSpace space = Profiles.space(picture);
        ColorModel model;
        SampleModel samples;
        if (type == DataBuffer.TYPE_INT) {
            int[] masks = Arrays.copyOf(masks(layout), 4);
            model = new DirectColorModel(
                    space, 8 * layout.channels(), masks[0], masks[1], masks[2], masks[3], false, type);
            samples = new SinglePixelPackedSampleModel(type, width, height, stride, masks(layout));
        } else {
            int transparency = layout.hasAlpha() ? Transparency.TRANSLUCENT : Transparency.OPAQUE;
            model = new ComponentColorModel(space, layout.hasAlpha(), false, transparency, type);
            samples = new PixelInterleavedSampleModel(type, width, height, pixel / element, stride, offsets(layout));
        }
        WritableRaster raster = Raster.createWritableRaster(samples, buffer, null);
        if (start > 0) {
            raster = raster.createWritableChild(indent / pixel, top, picture.width(), picture.height(), 0, 0, null);
        }
        return new BufferedImage(model, raster, false, null);
    }

    private static int dataType(Depth depth) {
        return switch (depth) {
            case U8 -> DataBuffer.TYPE_BYTE;
            case F32 -> DataBuffer.TYPE_FLOAT;
            default -> DataBuffer.TYPE_USHORT;
        };
    }

    private static int[] offsets(Layout layout) {
        int[] offsets = new int[layout.channels()];
        for (int channel = 0; channel < offsets.length; channel++) {
            offsets[channel] = layout.offsetOf(channel);
        }
        return offsets;
    }

    /** Where each channel of a four-byte pixel lies in an int. */
    private static int[] masks(Layout layout) {
        int[] masks = offsets(layout);
        for (int channel = 0; channel < masks.length; channel++) {
            masks[channel] = 255 << (8 * (LITTLE_ENDIAN ? masks[channel] : 3 - masks[channel]));
        }
        return masks;
    }
}
