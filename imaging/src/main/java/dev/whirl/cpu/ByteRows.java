package dev.whirl.cpu;

import dev.whirl.Picture;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a plane as {@link Run runs}. Loops work in the picture's own byte array where there is one and their margin
 * does no harm, and otherwise in a spare row that is copied.
 */
final class ByteRows {
    private final BytePlane plane;
    private final Scratch scratch;
    private final Run spare;

    ByteRows(Picture picture, int index, Scratch scratch) {
        this.plane = BytePlane.of(picture, index);
        this.scratch = scratch;
        this.spare = Run.spare(length(), scratch);
    }

    /** The bytes in a row. */
    int length() {
        return plane.length();
    }

    int height() {
        return plane.height();
    }

    /** A row to read, until the next call. */
    Run read(int y) {
        Run own = inPlace(plane.arrayUpTo(y), y);
        return own != null ? own : copy(y, spare);
    }

    /** A row to read, for as long as the scratch's arrays last. */
    Run hold(int y) {
        Run own = inPlace(plane.arrayUpTo(y), y);
        return own != null ? own : copy(y, Run.spare(length(), scratch));
    }

    /** Copies a row into a run, and returns that. */
    Run copy(int y, Run to) {
        plane.read(y, to.bytes(), to.at());
        return to;
    }

    /** Where to write a row before it is {@link #finish finished}. Rows go from the top: each may spoil those below it. */
    Run begin(int y) {
        Run own = inPlace(plane.arrayToWrite(y, Run.MARGIN), y);
        return own != null ? own : spare;
    }

    void finish(int y) {
        if (plane.arrayToWrite(y, Run.MARGIN) == null) {
            plane.write(y, spare.bytes(), spare.at());
        }
    }

    private @Nullable Run inPlace(byte @Nullable [] array, int y) {
        return array == null ? null : new Run(array, plane.start(y));
    }
}
