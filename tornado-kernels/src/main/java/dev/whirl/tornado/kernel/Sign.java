package dev.whirl.tornado.kernel;

/**
 * An int's sign without a shift. No right shift of a negative int is the same on all back ends: PTX fills {@code >>} with
 * zeros, and OpenCL and CUDA fill {@code >>>} with ones. Kernels shift such an int only to mask off the filled bits.
 */
final class Sign {
    private Sign() {}

    /** All ones for a negative value, and otherwise 0. */
    static int of(int value) {
        return Math.max(Math.min(value, 0), -1);
    }
}
