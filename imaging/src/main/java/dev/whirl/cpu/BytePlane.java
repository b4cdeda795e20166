package dev.whirl.cpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * One plane of a picture, in its own pixels of {@code stride} bytes.
 *
 * @param array the array that holds the plane, if that is one of bytes
 */
@SuppressWarnings("ArrayRecordComponent") // It names a place in an array, and is never compared.
record BytePlane(Plane plane, byte @Nullable [] array, int width, int height, int stride) {
    static BytePlane of(Picture picture, int index) {
        Layout layout = picture.layout();
        Plane plane = picture.plane(index);
        return new BytePlane(
                plane,
                plane.bytes().heapBase().orElse(null) instanceof byte[] array ? array : null,
                layout.planeWidth(index, picture.width()),
                layout.planeHeight(index, picture.height()),
                layout.samplesPerPixel(index) * picture.format().depth().bytes());
    }

    /** The bytes in a row. */
    int length() {
        return width * stride;
    }

    /** The plane's array, if a loop may read on for {@link Run#MARGIN} after row {@code last}. */
    byte @Nullable [] arrayUpTo(int last) {
        return array != null && (long) start(last) + length() + Run.MARGIN <= array.length ? array : null;
    }

    /**
     * The plane's array, if a loop may write row {@code y} there and {@code excess} bytes more: they must fall in the rows
     * below, which are still to be written.
     */
    byte @Nullable [] arrayToWrite(int y, int excess) {
        return excess == 0 || (plane.pitch() == length() && plane.row(height - 1 - y) >= excess) ? array : null;
    }

    /** Where a row starts in the plane's array. */
    int start(int y) {
        return (int) (plane.bytes().address() + plane.row(y));
    }

    void read(int y, byte[] to, int at) {
        if (array != null) {
            System.arraycopy(array, start(y), to, at, length());
        } else {
            MemorySegment.copy(plane.bytes(), JAVA_BYTE, plane.row(y), to, at, length());
        }
    }

    void write(int y, byte[] from, int at) {
        MemorySegment.copy(from, at, plane.bytes(), JAVA_BYTE, plane.row(y), length());
    }
}
