package dev.whirl.tornado.kernel;

import dev.whirl.graph.Field;
import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.math.TornadoMath;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Steps on each pixel by itself. */
public final class PointKernels {
    /** Rows that a thread of {@link #linear} makes. */
    public static final int ROWS = 4;

    /** The floats that one step takes: its kind, then its own. */
    public static final int STEP_SIZE = 40;

    /** Own floats: the constant, the weights of each lane, and the weights of each lane of the second source. */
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

    /** Surfaces in {@code work} start this far beyond a multiple of {@link #ALIGNMENT}, which the array's header fills. */
    public static final int LEAD = 28;

    public static final int ALIGNMENT = 32;

    private PointKernels() {}

    /** Four columns of a matrix. */
    private static final class Weights {
        private final Pixel r;
        private final Pixel g;
        private final Pixel b;
        private final Pixel a;

        Weights(FloatArray numbers, int at) {
            r = new Pixel(numbers, at);
            g = new Pixel(numbers, at + 4);
            b = new Pixel(numbers, at + 8);
            a = new Pixel(numbers, at + 12);
        }

        /** Lanes of {@code p} beyond {@code channels} are left out. */
        void addTo(Pixel sum, Pixel p, int channels) {
            if (channels > 0) {
                sum.add(r, p.r);
            }
            if (channels > 2) {
                sum.add(g, p.g);
                sum.add(b, p.b);
            }
            if (channels > 0 && (channels & 1) == 0) {
                sum.add(a, p.a);
            }
        }
    }

    /** The commonest chain, with its numbers in registers: one linear step and, if the mode has it, one clamp. */
    public static void linear(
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
        int own = job.numbers + 1;
        Pixel constant = new Pixel(numbers, own);
        Weights ours = new Weights(numbers, own + 4);
        Weights theirs = new Weights(numbers, own + 20);
        float low = (mode & CLAMP) != 0 ? numbers.get(own + STEP_SIZE) : 0;
        float high = (mode & CLAMP) != 0 ? numbers.get(own + STEP_SIZE + 1) : 0;
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j * ROWS;
                Four results = new Four();
                for (int k = 0; k < ROWS; k++) {
                    int row = Math.min(y + k, target.bottom);
                    Pixel p = new Pixel(0);
                    Pixel sum = new Pixel(0);
                    sum.set(constant);
                    source.read(words, work, x, row, p);
                    ours.addTo(sum, p, source.channels);
                    second.read(otherWords, work, x, row, p);
                    theirs.addTo(sum, p, second.channels);
                    if ((mode & CLAMP) != 0) {
                        sum.clamp(low, high);
                    }
                    results.set(k, sum);
                }
                for (int k = 0; k < ROWS; k++) {
                    target.write(out, work, x, y + k, results.get(k));
                }
                job.stamp(out, i, j);
            }
        }
    }

    /** Any chain of steps. Mode: the kinds that occur, so that the others compile to nothing. Own int: how many steps. */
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
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j;
                Pixel p = new Pixel(0);
                Pixel b = new Pixel(0);
                source.read(words, work, x, y, p);
                second.read(otherWords, work, x, y, b);
                for (int step = 0; step < count; step++) {
                    int own = job.numbers + step * STEP_SIZE + 1;
                    int kind = (int) numbers.get(own - 1) & mode;
                    if ((kind & LINEAR) != 0) {
                        Pixel sum = new Pixel(numbers, own);
                        new Weights(numbers, own + 4).addTo(sum, p, 4);
                        new Weights(numbers, own + 20).addTo(sum, b, second.channels);
                        p.set(sum);
                    }
                    if ((kind & CLAMP) != 0) {
                        p.clamp(numbers.get(own), numbers.get(own + 1));
                    }
                    if ((kind & POWER) != 0) {
                        p.takeWhere(new Pixel(numbers, own), 0, powers(p, numbers.get(own + 4)));
                    }
                    if ((kind & THRESHOLD) != 0) {
                        Pixel binary = new Pixel(0);
                        binary.takeWhere(p, numbers.get(own + 4), new Pixel(255));
                        p.takeWhere(new Pixel(numbers, own), 0, binary);
                    }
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
                        p.r = hypot(p.r, b.r);
                        p.g = hypot(p.g, b.g);
                        p.b = hypot(p.b, b.b);
                        p.a = hypot(p.a, b.a);
                    }
                    if ((kind & OVER) != 0) {
                        float through = 1 - b.a * (1f / 255);
                        p.scale(through, through);
                        p.add(b, 1);
                    }
                    if ((kind & TOWARDS) != 0) {
                        p.moveTowards(b, field(numbers, own, x, y));
                    }
                }
                target.write(out, work, x, y, p);
                job.stamp(out, i, j);
            }
        }
    }

    private static Pixel powers(Pixel p, float exponent) {
        Pixel raised = new Pixel(power(p.r, exponent));
        raised.g = power(p.g, exponent);
        raised.b = power(p.b, exponent);
        raised.a = power(p.a, exponent);
        return raised;
    }

    private static float power(float value, float exponent) {
        float raised = 255 * TornadoMath.exp(exponent * TornadoMath.log(Math.max(value * (1f / 255), 1e-30f)));
        return Pixel.pick(value, 0, raised, 0);
    }

    private static float hypot(float a, float b) {
        return TornadoMath.sqrt(a * a + b * b);
    }

    /** Where a lane's table starts. */
    private static int start(float row) {
        return ((int) row) * ALIGNMENT + LEAD;
    }

    private static float field(FloatArray numbers, int own, int x, int y) {
        float dx = x - numbers.get(own + 4);
        float dy = y - numbers.get(own + 5);
        float shape = numbers.get(own) * (x * numbers.get(own + 4) + y * numbers.get(own + 5))
                + numbers.get(own + 1) * hypot(dx, dy)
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
