package dev.whirl.cpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** One plane of an 8-bit picture, in its own pixels of {@code stride} bytes. */
record BytePlane(Plane plane, int width, int height, int stride) {
    /** How far past a row's end the loops may read. */
    static final int OVERRUN = Scratch.SLACK;

    static BytePlane of(Picture picture, int index) {
        Layout layout = picture.layout();
        return new BytePlane(
                picture.plane(index),
                layout.planeWidth(index, picture.width()),
                layout.planeHeight(index, picture.height()),
                layout.samplesPerPixel(index));
    }

    /** The bytes in a row. */
    int length() {
        return width * stride;
    }

    /** The array that holds the plane, if it is one of bytes that goes on for {@link #OVERRUN} after row {@code last}. */
    byte @Nullable [] arrayUpTo(int last) {
        return plane.bytes().heapBase().orElse(null) instanceof byte[] array
                        && (long) start(last) + length() + OVERRUN <= array.length
                ? array
                : null;
    }

    /**
     * The plane's array, if a loop may write row {@code y} there and {@code excess} bytes more: they must fall in the next
     * row, which is still to be written.
     */
    byte @Nullable [] arrayToWrite(int y, int excess) {
        boolean safe = excess == 0 || (plane.pitch() == length() && y + 1 < height && excess <= length());
        return safe && plane.bytes().heapBase().orElse(null) instanceof byte[] array ? array : null;
    }

    /** Where a row starts in the plane's array. */
    int start(int y) {
        return (int) (plane.bytes().address() + plane.row(y));
    }

    void read(int y, byte[] to, int at) {
        MemorySegment.copy(plane.bytes(), JAVA_BYTE, plane.row(y), to, at, length());
    }

    void write(int y, byte[] from, int at) {
        MemorySegment.copy(from, at, plane.bytes(), JAVA_BYTE, plane.row(y), length());
    }
}
