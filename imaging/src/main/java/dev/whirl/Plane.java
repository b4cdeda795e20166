package dev.whirl;

import java.lang.foreign.MemorySegment;

/**
 * Rows of samples, on or off the heap. Whirl's worker threads read and write them, so native memory must not belong to a
 * confined arena.
 *
 * @param bytes the memory, from the first sample of the top row
 * @param pitch the distance from one row to the next, in bytes
 */
public record Plane(MemorySegment bytes, int pitch) {
    /** Where a row starts in {@link #bytes}. */
    public long row(int y) {
        return (long) y * pitch;
    }
}
