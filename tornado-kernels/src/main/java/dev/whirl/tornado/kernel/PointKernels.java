package dev.whirl.tornado.kernel;

import dev.whirl.graph.Field;
import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.math.TornadoMath;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Steps on each pixel by itself. */
public final class PointKernels {
    /** Pixels that a thread makes: of one row where the target is grey bytes, and otherwise of one column. */
    public static final int PIXELS = 4;

    /** The floats that one step takes: its kind, then its own. */
    public static final int STEP_SIZE = 1 + 2 * Matrix.FLOATS;

    /** Own floats: a {@link Matrix}, and one for the second source. */
    public static final int LINEAR = 1;

    /** Own floats: low, high. */
    public static final int CLAMP = 1 << 1;

    /** Own floats of this and the next: 1 for each lane that changes, then the exponent or level. */
    public static final int POWER = 1 << 2;

    public static final int THRESHOLD = 1 << 3;

    /** Own floats of this and the next: 1 for each lane that changes, each lane's row in 32s, the pitch, the last column. */
    public static final int CURVE = 1 << 4;

    public static final int CUBE = 1 << 5;
    public static final int PREMULTIPLY = 1 << 6;
    public static final int UNPREMULTIPLY = 1 << 7;
    public static final int SCALE_ALPHA = 1 << 8;
    public static final int HYPOT = 1 << 9;
    public static final int OVER = 1 << 10;

    /** Own floats: 1 for the field's shape among four, then its x, y, gain, offset, and 1 if it is eased. */
    public static final int TOWARDS = 1 << 11;

    /** Added to the kind of a linear step: it is followed by a clamp to levels 0 to 255. */
    public static final int THEN_CLAMP = 1 << 12;

    /** In the mode: the first step is linear, and is left out of the kinds. */
    public static final int LEADING = 1 << 13;

    /** In the mode: the first step is linear and has {@link #THEN_CLAMP}. */
    public static final int LEADING_CLAMPS = 1 << 14;

    /** In the mode: a linear step after the first reads the second source. */
    public static final int LATE_SECOND = 1 << 15;

    /** In the mode, in three bits: a number of channels whose lanes include all that the other linear steps read. */
    public static final int WIDEST_AT = 16;

    /** Surfaces in {@code work} start this far beyond a multiple of {@link #ALIGNMENT}, which the array's header fills. */
    public static final int LEAD = 28;

    public static final int ALIGNMENT = 32;

    private PointKernels() {}

    /**
     * Any chain of steps. Mode: the kinds that occur and the lanes that they use, so that the rest compiles to nothing. Own
     * int: how many steps.
     */
    public static void steps(
            IntArray params,
            FloatArray numbers,
            IntArray words,
            IntArray otherWords,
            FloatArray work,
            IntArray out,
            int slot,
            int to,
            int from,
            int other,
            int mode) {
        Job job = new Job(params, slot);
        int rows = job.rows;
        int columns = job.columns;
        Surface target = new Surface(params, job.at + Job.TARGET, to);
        Surface source = new Surface(params, job.at + Job.SOURCE, from);
        Surface second = new Surface(params, job.at + Job.SECOND, other);
        int count = params.get(job.own);
        boolean across = target.samples() == 1;
        Matrix ours = new Matrix(numbers, job.numbers + 1);
        Matrix theirs = new Matrix(numbers, job.numbers + 1 + Matrix.FLOATS);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + (across ? PIXELS * i : i);
                int y = job.top + (across ? j : PIXELS * j);
                Four p = new Four();
                Four b = new Four();
                p.read(words, work, source, x, y, across);
                b.read(otherWords, work, second, x, y, across);
                // Where there are many loads, the test keeps the compiler from spreading them through the arithmetic.
                if ((mode & LEADING) != 0 && ((other == 0 && source.samples() > 0) || count > 0)) {
                    linear(ours, p, source.channels, theirs, b, second.channels, mode & LEADING_CLAMPS);
                }
                for (int step = (mode & LEADING) != 0 ? 1 : 0; (mode & (LEADING - 1)) != 0 && step < count; step++) {
                    int own = job.numbers + step * STEP_SIZE + 1;
                    int kind = (int) numbers.get(own - 1) & mode;
                    if ((kind & LINEAR) != 0) {
                        linear(
                                new Matrix(numbers, own),
                                p,
                                mode >> WIDEST_AT,
                                new Matrix(numbers, own + Matrix.FLOATS),
                                b,
                                (mode & LATE_SECOND) != 0 ? second.channels : 0,
                                kind & THEN_CLAMP);
                    }
                    if ((kind & (CLAMP | POWER | THRESHOLD)) != 0) {
                        Pixel first = new Pixel(numbers, Index.of(own), 1);
                        tone(kind, p, first, numbers.get(own + 4));
                    }
                    if ((kind & ~(LINEAR | THEN_CLAMP | CLAMP | POWER | THRESHOLD)) != 0) {
                        for (int k = 0; k < PIXELS; k++) {
                            Pixel pixel = p.get(k);
                            lookUp(kind, numbers, own, work, pixel);
                            Pixel theirPixel = b.get(k);
                            combine(kind, pixel, theirPixel);
                            if ((kind & TOWARDS) != 0) {
                                pixel.moveTowards(
                                        theirPixel, field(numbers, own, across ? x + k : x, across ? y : y + k));
                            }
                            p.set(k, pixel);
                        }
                    }
                }
                if (across) {
                    out.set(target.rowStart(0, j) + i, target.encode(p.p0.r, p.p1.r, p.p2.r, p.p3.r));
                } else {
                    p.write(out, work, target, x, y);
                }
                job.stamp(out, i, j);
            }
        }
    }

    private static void linear(
            Matrix ours, Four p, int channels, Matrix theirs, Four b, int secondChannels, int clamps) {
        for (int k = 0; k < PIXELS; k++) {
            Pixel pixel = p.get(k);
            ours.apply(pixel, channels);
            theirs.addTo(pixel, b.get(k), secondChannels);
            p.set(k, pixel);
        }
        if (clamps != 0) {
            p.p0.clamp(0, 255);
            p.p1.clamp(0, 255);
            p.p2.clamp(0, 255);
            p.p3.clamp(0, 255);
        }
    }

    /** The steps whose numbers are their first four and one more. */
    private static void tone(int kind, Four p, Pixel first, float fifth) {
        for (int k = 0; k < PIXELS; k++) {
            Pixel pixel = p.get(k);
            if ((kind & CLAMP) != 0) {
                pixel.clamp(first.r, first.g);
            }
            if ((kind & POWER) != 0) {
                raise(pixel, first, fifth);
            }
            if ((kind & THRESHOLD) != 0) {
                split(pixel, first, fifth);
            }
            p.set(k, pixel);
        }
    }

    private static void lookUp(int kind, FloatArray numbers, int own, FloatArray work, Pixel p) {
        if ((kind & CURVE) != 0) {
            Pixel mapped = new Pixel(numbers, own + 4);
            int last = (int) numbers.get(own + 9);
            mapped.r = new Between(p.r, last, 1).linear(work, start(mapped.r));
            mapped.g = new Between(p.g, last, 1).linear(work, start(mapped.g));
            mapped.b = new Between(p.b, last, 1).linear(work, start(mapped.b));
            mapped.a = new Between(p.a, last, 1).linear(work, start(mapped.a));
            p.takeWhere(new Pixel(numbers, own), 0, mapped);
        }
        if ((kind & CUBE) != 0) {
            int pitch = (int) numbers.get(own + 8);
            int last = (int) numbers.get(own + 9);
            Between red = new Between(p.r, last, 1);
            Between green = new Between(p.g, last, pitch);
            Between blue = new Between(p.b, last, pitch * (last + 1));
            p.r = blue.trilinear(work, start(numbers.get(own + 4)), green, red);
            p.g = blue.trilinear(work, start(numbers.get(own + 5)), green, red);
            p.b = blue.trilinear(work, start(numbers.get(own + 6)), green, red);
        }
    }

    /** The steps that have no numbers. */
    private static void combine(int kind, Pixel p, Pixel b) {
        if ((kind & PREMULTIPLY) != 0) {
            p.scale(p.a * (1f / 255), 1);
        }
        if ((kind & UNPREMULTIPLY) != 0) {
            p.scale(p.unweighing(), 1);
        }
        if ((kind & SCALE_ALPHA) != 0) {
            p.scale(1, b.r * (1f / 255));
        }
        if ((kind & HYPOT) != 0) {
            p.hypot(b);
        }
        if ((kind & OVER) != 0) {
            float through = 1 - b.a * (1f / 255);
            p.scale(through, through);
            p.add(b, 1);
        }
    }

    private static void split(Pixel p, Pixel lanes, float level) {
        Pixel binary = new Pixel(0);
        binary.takeWhere(p, level, new Pixel(255));
        p.takeWhere(lanes, 0, binary);
    }

    private static void raise(Pixel p, Pixel lanes, float exponent) {
        p.r = power(p.r, exponent, lanes.r);
        p.g = power(p.g, exponent, lanes.g);
        p.b = power(p.b, exponent, lanes.b);
        p.a = power(p.a, exponent, lanes.a);
    }

    /** Changes a value where {@code share} is 1. A choice between the two results would compile to a branch. */
    private static float power(float value, float exponent, float share) {
        float raised = TornadoMath.exp(exponent * TornadoMath.log(Math.max(value * (share * (1f / 255)), 1e-30f)));
        return raised * Pixel.pick(value, 0, 255 * share, 0) + value * (1 - share);
    }

    /** Where a lane's table starts. */
    private static int start(float row) {
        return ((int) row) * ALIGNMENT + LEAD;
    }

    private static float field(FloatArray numbers, int own, int x, int y) {
        float dx = x - numbers.get(own + 4);
        float dy = y - numbers.get(own + 5);
        float shape = numbers.get(own) * (x * numbers.get(own + 4) + y * numbers.get(own + 5))
                + numbers.get(own + 1) * TornadoMath.sqrt(dx * dx + dy * dy)
                + numbers.get(own + 2) * angle(dx, dy)
                + numbers.get(own + 3) * Field.noise(x, y);
        float weight = Math.min(Math.max(shape * numbers.get(own + 6) + numbers.get(own + 7), 0), 1);
        return Pixel.pick(numbers.get(own + 8), 0, weight * weight * (3 - 2 * weight), weight);
    }

    /** Gives atan2(u, v) to 0.000002, by a polynomial: the PTX back end has no arc tangent. */
    private static float angle(float u, float v) {
        float absU = Math.abs(u);
        float absV = Math.abs(v);
        float t = Math.min(absU, absV) / Math.max(Math.max(absU, absV), 1e-20f);
        float s = t * t;
        float octant = t
                * (0.99997723f
                        + s
                                * (-0.33262283f
                                        + s
                                                * (0.19354038f
                                                        + s * (-0.11642649f + s * (0.05264735f - s * 0.01171914f)))));
        float quadrant = Pixel.pick(absU, absV, (float) (Math.PI / 2) - octant, octant);
        float half = Pixel.pick(0, v, (float) Math.PI - quadrant, quadrant);
        return Pixel.pick(0, u, -half, half);
    }
}
