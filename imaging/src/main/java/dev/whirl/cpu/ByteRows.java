package dev.whirl.cpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.whirl.Picture;
import dev.whirl.Plane;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a plane as {@link Run runs}. Loops work in the picture's own byte array where there is one and their margin
 * does no harm, and otherwise in a spare row that is copied.
 */
final class ByteRows {
    private final Plane plane;
    private final int length;
    private final int height;
    private final byte @Nullable [] array;
    private final long start;
    private final Scratch scratch;
    private final Run spare;

    ByteRows(Picture picture, int index, Scratch scratch) {
        this.plane = picture.plane(index);
        this.length = (int) picture.format().rowBytes(index, picture.width());
        this.height = picture.layout().planeHeight(index, picture.height());
        this.array = plane.bytes().heapBase().orElse(null) instanceof byte[] bytes ? bytes : null;
        this.start = plane.bytes().address();
        this.scratch = scratch;
        this.spare = Run.spare(length, scratch);
    }

    /** The bytes in a row. */
    int length() {
        return length;
    }

    int height() {
        return height;
    }

    /** A row to read, until the next call. */
    Run read(int y) {
        Run own = readable(y);
        return own != null ? own : copy(y, spare);
    }

    /** A row to read, for as long as the scratch's arrays last. */
    Run hold(int y) {
        Run own = readable(y);
        return own != null ? own : copy(y, Run.spare(length, scratch));
    }

    private @Nullable Run readable(int y) {
        long at = start + plane.row(y);
        return array != null && at + length + Run.MARGIN <= array.length ? new Run(array, (int) at) : null;
    }

    /** Copies a row into a run, and returns that. */
    Run copy(int y, Run to) {
        if (array != null) {
            System.arraycopy(array, (int) (start + plane.row(y)), to.bytes(), to.at(), length);
        } else {
            MemorySegment.copy(plane.bytes(), JAVA_BYTE, plane.row(y), to.bytes(), to.at(), length);
        }
        return to;
    }

    /** Where to write a row before it is {@link #finish finished}. Rows go from the top: each may spoil those below it. */
    Run begin(int y) {
        return array != null && isWritable(y) ? new Run(array, (int) (start + plane.row(y))) : spare;
    }

    void finish(int y) {
        if (array == null || !isWritable(y)) {
            MemorySegment.copy(spare.bytes(), spare.at(), plane.bytes(), JAVA_BYTE, plane.row(y), length);
        }
    }

    private boolean isWritable(int y) {
        return plane.pitch() == length && plane.row(height - 1 - y) >= Run.MARGIN;
    }
}
