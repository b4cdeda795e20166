package dev.whirl;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import dev.whirl.awt.Images;
import dev.whirl.graph.Packed;
import dev.whirl.op.Canvas;
import java.awt.image.BufferedImage;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pixels, their format and their metadata.
 *
 * <p>A picture is a view of memory: one made by {@code wrap}, {@link #of} or {@link #view} shares its pixels with the
 * original. Whirl modifies a picture only in calls that take it as a target or say "in place".
 */
public record Picture(int width, int height, Format format, List<Plane> planes, Metadata metadata) {
    /** The longest side of a picture. */
    public static final int MAX_SIDE = 1 << 20;

    private static final int MAX_SAMPLES = Integer.MAX_VALUE - 16;

    public Picture {
        checkSize(width, height, format);
        planes = List.copyOf(planes);
        Layout layout = format.layout();
        if (planes.size() != layout.planes()) {
            throw new IllegalArgumentException(layout + " has " + layout.planes() + " planes, not " + planes.size());
        }
        for (int p = 0; p < planes.size(); p++) {
            Plane plane = planes.get(p);
            long row = format.rowBytes(p, width);
            long needed = plane.row(layout.planeHeight(p, height) - 1) + row;
            if (plane.pitch() < row) {
                throw new IllegalArgumentException(
                        "the pitch of plane " + p + " is " + plane.pitch() + " bytes, but a row takes " + row);
            }
            if (plane.bytes().byteSize() < needed) {
                throw new IllegalArgumentException(
                        "plane " + p + " has " + plane.bytes().byteSize() + " bytes, but " + width + "x" + height + " "
                                + format + " needs " + needed);
            }
        }
    }

    /**
     * Checks that a picture of this size can exist.
     *
     * @throws IllegalArgumentException if a side is not from 1 to {@link #MAX_SIDE}, or the samples do not fit an array
     */
    public static void checkSize(int width, int height, Format format) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "each side of a picture must be from 1 to " + MAX_SIDE + ", not " + width + "x" + height);
        }
        if (format.bytes(width, height) / format.depth().bytes() > MAX_SAMPLES) {
            throw new IllegalArgumentException(
                    width + "x" + height + " " + format + " has more than " + MAX_SAMPLES + " samples");
        }
    }

    /** A new picture of zeros, in the kind of array that {@link #toImage} can share. */
    public static Picture allocate(int width, int height, Format format) {
        checkSize(width, height, format);
        int size = elementBytes(format);
        int length = (int) (format.bytes(width, height) / size);
        MemorySegment memory = switch (size) {
            case 1 -> MemorySegment.ofArray(new byte[length]);
            case 2 -> MemorySegment.ofArray(new short[length]);
            default ->
                format.depth() == Depth.F32
                        ? MemorySegment.ofArray(new float[length])
                        : MemorySegment.ofArray(new int[length]);
        };
        return wrap(width, height, format, memory);
    }

    /** The bytes in an element of a format's arrays: a sample, or a pixel where AWT keeps each in an int. */
    private static int elementBytes(Format format) {
        Layout layout = format.layout();
        boolean word = layout == Layout.BGRA || layout == Layout.BGRX || layout == Layout.RGBX;
        return format.depth() == Depth.U8 && word
                ? Integer.BYTES
                : format.depth().bytes();
    }

    /** Shares unpadded planes that follow each other in {@code memory}. */
    public static Picture wrap(int width, int height, Format format, MemorySegment memory) {
        checkSize(width, height, format);
        return wrap(width, height, format, memory, (int) format.rowBytes(0, width), true);
    }

    /**
     * Shares a pitched surface whose planes follow each other in {@code memory}.
     *
     * @param pitch the bytes from one row to the next; the U and V planes of YUV 4:2:2 and 4:2:0 have half of it
     */
    public static Picture wrap(int width, int height, Format format, MemorySegment memory, int pitch) {
        checkSize(width, height, format);
        return wrap(width, height, format, memory, pitch, false);
    }

    private static Picture wrap(int width, int height, Format format, MemorySegment memory, int pitch, boolean tight) {
        Layout layout = format.layout();
        List<Plane> planes = new ArrayList<>();
        long start = 0;
        for (int p = 0; p < layout.planes(); p++) {
            int padded = layout == Layout.NV12 ? pitch : layout.planeWidth(p, pitch);
            int planePitch = tight ? (int) format.rowBytes(p, width) : padded;
            planes.add(new Plane(memory.asSlice(Math.clamp(start, 0, memory.byteSize())), planePitch));
            start += (long) planePitch * layout.planeHeight(p, height);
        }
        return new Picture(width, height, format, planes, Metadata.NONE);
    }

    /** An image as a picture. It shares the image's pixels where a {@link Layout} describes them, and else copies. */
    public static Picture of(BufferedImage image) {
        return Images.toPicture(image);
    }

    /** This picture as an image. It shares these pixels where a raster can describe them, and else copies. */
    public BufferedImage toImage() {
        return Images.toImage(this);
    }

    public Layout layout() {
        return format.layout();
    }

    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    public Plane plane(int index) {
        return planes.get(index);
    }

    /** The same pixels with other metadata. */
    public Picture with(Metadata other) {
        return new Picture(width, height, format, planes, other);
    }

    /** A part of this picture that shares its pixels. In subsampled YUV it must start on a chroma sample. */
    public Picture view(Rect part) {
        if (part.equals(bounds())) {
            return this;
        }
        if (part.isEmpty() || !part.equals(part.intersection(bounds()))) {
            throw new IllegalArgumentException(part + " is not inside a picture of " + width + "x" + height);
        }
        Rect aligned = part.alignedTo(layout());
        if (aligned.x() != part.x() || aligned.y() != part.y()) {
            throw new IllegalArgumentException("a view of " + layout() + " must start on an even pixel, not " + part);
        }
        List<Plane> parts = new ArrayList<>(planes.size());
        for (int p = 0; p < planes.size(); p++) {
            Plane plane = planes.get(p);
            long start = plane.row(part.y() >> layout().shiftY(p)) + format.rowBytes(p, part.x());
            parts.add(new Plane(plane.bytes().asSlice(start), plane.pitch()));
        }
        return new Picture(part.width(), part.height(), format, parts, metadata);
    }

    /** Whether the two may share memory, so that writing one could change the other. */
    public boolean overlaps(Picture other) {
        for (Plane ours : planes) {
            for (Plane theirs : other.planes) {
                if (ours.bytes().asOverlappingSlice(theirs.bytes()).isPresent()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A new picture with the same pixels and metadata. */
    public Picture copy() {
        MemorySegment memory = copyOfArray();
        if (memory != null) {
            return wrap(width, height, format, memory).with(metadata);
        }
        Picture copy = allocate(width, height, format).with(metadata);
        copyTo(copy);
        return copy;
    }

    /**
     * Whole-number samples in a new array, if they lie in theirs as {@link #allocate} would put them.
     */
    private @Nullable MemorySegment copyOfArray() {
        Object array = plane(0).bytes().heapBase().orElse(null);
        long start = plane(0).bytes().address();
        long end = start;
        for (int p = 0; p < planes.size(); p++) {
            Plane plane = planes.get(p);
            if (plane.pitch() != format.rowBytes(p, width)
                    || plane.bytes().address() != end
                    || !plane.bytes().heapBase().equals(plane(0).bytes().heapBase())) {
                return null;
            }
            end += plane.row(layout().planeHeight(p, height));
        }
        int size = elementBytes(format);
        int from = (int) (start / size);
        int length = (int) ((end - start) / size);
        return switch (start % size == 0 && format.depth() != Depth.F32 ? array : null) {
            case byte[] bytes when size == 1 -> ArrayCopies.of(bytes, from, length);
            case short[] shorts when size == 2 -> ArrayCopies.of(shorts, from, length);
            case int[] ints when size == 4 -> ArrayCopies.of(ints, from, length);
            case null, default -> null;
        };
    }

    /** Copies the pixels into a picture of the same size and format, leaving its row padding alone. */
    public void copyTo(Picture target) {
        target.require(width, height, format);
        for (int p = 0; p < planes.size(); p++) {
            Plane from = planes.get(p);
            Plane to = target.plane(p);
            long row = format.rowBytes(p, width);
            int rows = layout().planeHeight(p, height);
            int together = from.pitch() == row && to.pitch() == row ? rows : 1;
            for (int y = 0; y < rows; y += together) {
                MemorySegment.copy(from.bytes(), from.row(y), to.bytes(), to.row(y), row * together);
            }
        }
    }

    /** These pixels in another format, computed on the CPU; this picture if it has that format. Alpha is dropped on white. */
    public Picture convert(Format other) {
        if (other.equals(format)) {
            return this;
        }
        Packed converted = Canvas.of(this).convert(other).packed();
        return Engines.cpu().run(converted).picture().with(metadata);
    }

    /** Throws an {@link IllegalArgumentException} unless this picture has the given size and format. */
    public void require(int expectedWidth, int expectedHeight, Format expected) {
        if (width != expectedWidth || height != expectedHeight || !format.equals(expected)) {
            throw new IllegalArgumentException(
                    "expected a picture of " + expectedWidth + "x" + expectedHeight + " " + expected + ", not " + this);
        }
    }

    /** One sample as it is stored; chroma is the sample that covers the pixel. For probes and tests, not for loops. */
    public double sample(int x, int y, int channel) {
        MemorySegment at = locate(x, y, channel);
        return switch (format.depth()) {
            case U8 -> Byte.toUnsignedInt(at.get(JAVA_BYTE, 0));
            case F32 -> at.get(JAVA_FLOAT_UNALIGNED, 0);
            default -> Short.toUnsignedInt(at.get(JAVA_SHORT_UNALIGNED, 0));
        };
    }

    /** Stores one sample, in place; at an integer depth it is rounded and clamped. */
    public void setSample(int x, int y, int channel, double value) {
        MemorySegment at = locate(x, y, channel);
        int rounded = Math.clamp(Math.round(value), 0, format.depth().white());
        switch (format.depth()) {
            case U8 -> at.set(JAVA_BYTE, 0, (byte) rounded);
            case F32 -> at.set(JAVA_FLOAT_UNALIGNED, 0, (float) value);
            default -> at.set(JAVA_SHORT_UNALIGNED, 0, (short) rounded);
        }
    }

    private MemorySegment locate(int x, int y, int channel) {
        Layout layout = layout();
        if (x < 0 || x >= width || y < 0 || y >= height || channel < 0 || channel >= layout.channels()) {
            throw new IndexOutOfBoundsException("no channel " + channel + " at (" + x + ", " + y + ") in " + this);
        }
        int p = layout.planeOf(channel);
        long sample = (long) (x >> layout.shiftX(p)) * layout.samplesPerPixel(p) + layout.offsetOf(channel);
        Plane plane = planes.get(p);
        return plane.bytes()
                .asSlice(plane.row(y >> layout.shiftY(p))
                        + sample * format.depth().bytes());
    }

    @Override
    public String toString() {
        return width + "x" + height + " " + format;
    }
}
