package dev.whirl.tornado;

import dev.whirl.graph.ColorMatrix;
import java.util.Optional;

/** A matrix that does the same to every channel, each by itself. */
record Uniform(double gain, double offset) {
    static Optional<Uniform> of(ColorMatrix matrix) {
        Uniform first = new Uniform(matrix.weight(0, 0), matrix.constant(0));
        boolean same = matrix.inputs() == matrix.outputs();
        for (int out = 0; same && out < matrix.outputs(); out++) {
            for (int in = 0; in < matrix.inputs(); in++) {
                same &= matrix.weight(out, in) == (in == out ? first.gain : 0);
            }
            same &= matrix.constant(out) == first.offset;
        }
        return same ? Optional.of(first) : Optional.empty();
    }

    /** Whether it can be applied to a byte in 65,536ths without overflowing an int. */
    boolean fitsFixedPoint() {
        return 255 * Math.abs(gain) + Math.abs(offset) < Short.MAX_VALUE - 1;
    }
}
