package dev.whirl.op.shared;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Arithmetic on a filter's weights. */
public final class Weights {
    private Weights() {}

    /** The weights of positions {@code first} to {@code last}, scaled to add up to 1. */
    public static double[] normalized(int first, int last, IntToDoubleFunction weight) {
        double[] weights = new double[last - first + 1];
        double total = 0;
        for (int k = 0; k < weights.length; k++) {
            weights[k] = weight.applyAsDouble(first + k);
            total += weights[k];
        }
        for (int k = 0; k < weights.length; k++) {
            weights[k] /= total;
        }
        return weights;
    }

    /** Numbers as the primitives take them. */
    public static List<Float> floats(double... values) {
        return Arrays.stream(values).mapToObj(value -> (float) value).toList();
    }
}
