package dev.whirl.cpu;

import dev.whirl.graph.Step;

/** Arithmetic on the first {@code n} samples of rows, in loops that C2 vectorises. A result may be one of the sources. */
final class RowMath {
    private RowMath() {}

    static void scale(float[] in, float gain, float offset, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = in[i] * gain + offset;
        }
    }

    /** Undoes {@link #scale}; it divides, so that most floats come back to the bit. */
    static void unscale(float[] in, float gain, float offset, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (in[i] - offset) / gain;
        }
    }

    /** Gives a·b / 255. */
    static void weigh(float[] a, float[] b, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] * (b[i] * (1f / 255));
        }
    }

    static void premultiply(float[][] in, float[][] out, int n) {
        int last = in.length - 1;
        for (int c = 0; c < last; c++) {
            weigh(in[c], in[last], out[c], n);
        }
        System.arraycopy(in[last], 0, out[last], 0, n);
    }

    /** Here no result may be a source. */
    static void unpremultiply(float[][] in, float[][] out, int n) {
        int last = in.length - 1;
        float[] alpha = in[last];
        float[] factor = out[last];
        for (int i = 0; i < n; i++) {
            factor[i] = 255 * ifPositive(alpha[i] - Step.Unpremultiply.INVISIBLE) / (Math.abs(alpha[i]) + 1e-20f);
        }
        for (int c = 0; c < last; c++) {
            multiply(in[c], factor, out[c], n);
        }
        System.arraycopy(alpha, 0, out[last], 0, n);
    }

    static void multiply(float[] a, float[] b, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] * b[i];
        }
    }

    static void threshold(float[] in, float level, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = 255 * ifPositive(in[i] - level);
        }
    }

    static void hypot(float[] a, float[] b, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (float) Math.sqrt(a[i] * a[i] + b[i] * b[i]);
        }
    }

    static void over(float[] under, float[] above, float[] alpha, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = under[i] * (1 - alpha[i] * (1f / 255)) + above[i];
        }
    }

    static void towards(float[] a, float[] b, float[] weight, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] + (b[i] - a[i]) * weight[i];
        }
    }

    /** Gives sum + (entering - leaving)·weight. */
    static void slide(float[] sum, float[] entering, float[] leaving, float weight, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = sum[i] + (entering[i] - leaving[i]) * weight;
        }
    }

    /** 1 above 0, and otherwise 0, by arithmetic: C2 vectorises neither a branch nor a float's bits. */
    static float ifPositive(float value) {
        float sign = Math.signum(value);
        return 0.5f * (sign + Math.abs(sign));
    }

    static float lerp(float a, float b, float t) {
        return a + (b - a) * t;
    }

    /** Faster than {@link Math#clamp}, which checks its bounds; NaN gives {@code low}. */
    static float clamp(float value, float low, float high) {
        return value > low ? (value < high ? value : high) : low;
    }
}
