package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * What every launch is told. Like every object in a kernel, it exists only in the source: the compiler inlines its methods
 * and keeps its fields in registers. docs/kernels.md has the rules that this sets.
 */
public final class Job {
    /** The ints of one launch in {@code params}: the six that the constructor reads, three surfaces, and the kernel's own. */
    public static final int INTS = 40;

    public static final int TARGET = 8;
    public static final int SOURCE = 16;
    public static final int SECOND = 24;
    public static final int OWN = 32;

    /** Where the launch's ints start, and where the kernel's own do. */
    final int at;

    final int own;

    /** The threads across and down. */
    final int columns;

    final int rows;

    /** Where the part to compute starts. */
    final int left;

    final int top;

    /** Where the launch's floats start. */
    final int numbers;

    private final int slot;
    private final int serial;

    Job(IntArray params, int slot) {
        int start = slot * INTS;
        this.slot = slot;
        at = start;
        own = start + OWN;
        serial = params.get(start);
        columns = params.get(start + 1);
        rows = params.get(start + 2);
        left = params.get(start + 3);
        top = params.get(start + 4);
        numbers = params.get(start + 5);
    }

    /** Proves to the host that this launch ran: a failed one can otherwise return stale data with no exception. */
    void stamp(IntArray out, int column, int row) {
        if ((column | row) == 0) {
            out.set(slot, serial);
        }
    }
}
