package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * A sprite's blend, on stored bytes, several words to a thread.
 *
 * <p>Own ints: the sprite's x and y, the opacity, and the visible part of the sprite on the surface: left, top, last
 * column, last row. Numbers: for each of the surface's channels, three weights and a constant.
 */
public final class BlendKernels {
    /** Rows that a thread of {@link #blendPixels} makes. */
    public static final int ROWS = 4;

    /** Rows that a thread of {@link #blendPlanes} makes. */
    public static final int PLANE_ROWS = 2;

    private BlendKernels() {}

    /** Gives floor((c·a + d·(255 - a)) / 255), where d lies {@code shift} bits up in a word, in that place. */
    private static int over(int color, int alpha, int word, int shift) {
        return (((color * alpha + ((word >> shift) & 255) * (255 - alpha)) * 257 + 257) >> 16) << shift;
    }

    private static final class Sprite {
        private final int origin;
        private final int pitch;
        private final int opacity;
        private final int left;
        private final int top;
        private final int right;
        private final int bottom;

        Sprite(IntArray params, Job job) {
            int surface = job.at + Job.SECOND;
            pitch = params.get(surface + 1);
            origin = params.get(surface) - params.get(job.own) - params.get(job.own + 1) * pitch;
            opacity = params.get(job.own + 2);
            left = params.get(job.own + 3);
            top = params.get(job.own + 4);
            right = params.get(job.own + 5);
            bottom = params.get(job.own + 6);
        }

        /** The RGBA word at a position on the surface; transparent outside the sprite. */
        int at(IntArray pixels, int x, int y) {
            int inside = ~Sign.of((x - left) | (right - x) | (y - top) | (bottom - y));
            return pixels.get((y * pitch + origin + x) & inside) & inside;
        }

        /** A word's alpha at the blend's opacity, rounded. */
        int alpha(int word) {
            return (((word >> 24) & 255) * (opacity * 257) + 128 * 257) >> 16;
        }
    }

    /** Red and blue are blended together, 16 bits apart. */
    private static int blendPixel(int form, Sprite sprite, int pixel, int word) {
        int alpha = sprite.alpha(pixel);
        int color = Surface.shift(form, 0) == 0 ? pixel & 0xff00ff : ((pixel & 255) << 16) | ((pixel >> 16) & 255);
        int outer = color * alpha + (word & 0xff00ff) * (255 - alpha);
        int green = (pixel & 0xff00) * alpha + (word & 0xff00) * (255 - alpha);
        return (word & 0xff000000)
                | (((outer + 0x10001 + ((outer >> 8) & 0xff00ff)) >> 8) & 0xff00ff)
                | (((green + 0x100 + ((green >> 8) & 0xff00)) >> 8) & 0xff00);
    }

    /** Onto a surface with one word for each pixel. The source holds the same part as the target. */
    public static void blendPixels(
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
        Sprite sprite = new Sprite(params, job);
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + i;
                int y = job.top + j * ROWS;
                int under = source.origin + y * source.pitch + x;
                int w0 = words.get(under);
                int w1 = words.get(under + source.pitch);
                int w2 = words.get(under + 2 * source.pitch);
                int w3 = words.get(under + 3 * source.pitch);
                int p0 = sprite.at(otherWords, x, y);
                int p1 = sprite.at(otherWords, x, y + 1);
                int p2 = sprite.at(otherWords, x, y + 2);
                int p3 = sprite.at(otherWords, x, y + 3);
                int at = target.origin + y * target.pitch + x;
                out.set(at, blendPixel(to, sprite, p0, w0));
                out.set(at + target.pitch, blendPixel(to, sprite, p1, w1));
                out.set(at + 2 * target.pitch, blendPixel(to, sprite, p2, w2));
                out.set(at + 3 * target.pitch, blendPixel(to, sprite, p3, w3));
                job.stamp(out, i, j);
            }
        }
    }

    /** The colour and alpha that one sample of the surface is blended with: a pixel of the sprite, or a block's mean. */
    private static final class Paint {
        private float r;
        private float g;
        private float b;
        private int alpha;
        private int visible;

        Paint() {}

        void set(Sprite sprite, int word) {
            r = word & 255;
            g = (word >> 8) & 255;
            b = (word >> 16) & 255;
            alpha = sprite.alpha(word);
            visible = Math.min(alpha, 1);
        }

        /** The block of four pixels. */
        Paint(Paint p, Paint q, Paint s, Paint t) {
            float total = (float) (p.alpha + q.alpha + s.alpha + t.alpha);
            float scale = 1 / Math.max(total, 1);
            r = (p.r * p.alpha + q.r * q.alpha + s.r * s.alpha + t.r * t.alpha) * scale;
            g = (p.g * p.alpha + q.g * q.alpha + s.g * s.alpha + t.g * t.alpha) * scale;
            b = (p.b * p.alpha + q.b * q.alpha + s.b * s.alpha + t.b * t.alpha) * scale;
            alpha = (int) (total / Math.max(p.visible + q.visible + s.visible + t.visible, 1) + 0.51f);
        }

        /** A surface's matrix keeps every colour within 0 to 255.5, so a sample only needs an upper limit. */
        int onto(Pixel weights, int word, int shift) {
            float color = weights.r * r + (weights.g * g + (weights.b * b + (weights.a + 0.5f)));
            return over(Math.min((int) color, 255), alpha, word, shift);
        }
    }

    /** Four neighbouring pixels of the sprite. */
    private static final class Quad {
        final Paint p0 = new Paint();
        final Paint p1 = new Paint();
        final Paint p2 = new Paint();
        final Paint p3 = new Paint();

        void read(IntArray pixels, Sprite sprite, int x, int y) {
            p0.set(sprite, sprite.at(pixels, x, y));
            p1.set(sprite, sprite.at(pixels, x + 1, y));
            p2.set(sprite, sprite.at(pixels, x + 2, y));
            p3.set(sprite, sprite.at(pixels, x + 3, y));
        }

        int onto(Pixel weights, int word) {
            return p0.onto(weights, word, 0)
                    | p1.onto(weights, word, 8)
                    | p2.onto(weights, word, 16)
                    | p3.onto(weights, word, 24);
        }
    }

    /**
     * Onto grey or YUV planes: four columns and two rows for each thread. The source holds the same part as the target.
     * Where U and V are half-width planes of their own, even threads take a word of U and odd ones a word of V.
     */
    public static void blendPlanes(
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
        Sprite sprite = new Sprite(params, job);
        Pixel luma = new Pixel(numbers, job.numbers);
        Pixel u = new Pixel(numbers, job.numbers + 4);
        Pixel v = new Pixel(numbers, job.numbers + 8);
        int halfY = (to >> Form.HALF_ROWS_AT) & 1;
        // A chroma sample takes the sprite's block whose first pixel it covers, so an odd offset moves the blocks by
        // one.
        int oddX = params.get(job.own) & 1;
        int oddY = params.get(job.own + 1) & halfY;
        for (@Parallel int j = 0; j < rows; j++) {
            for (@Parallel int i = 0; i < columns; i++) {
                int x = job.left + 4 * i;
                int row = j * PLANE_ROWS;
                int y = job.top + row;
                int first = source.rowStart(0, row) + i;
                int luma0 = words.get(first);
                int luma1 = words.get(first + source.pitch);
                Quad above = new Quad();
                Quad below = new Quad();
                above.read(otherWords, sprite, x, y);
                below.read(otherWords, sprite, x, y + 1);
                luma0 = above.onto(luma, luma0);
                luma1 = below.onto(luma, luma1);
                int moved = target.origin - source.origin;
                if (((to >> Form.HALF_COLUMNS_AT) & 1) == 1) {
                    int paired = (to >> Form.PAIRED_AT) & 1;
                    int plane = 1 + (i & ~paired & 1);
                    Pixel weights = new Pixel(numbers, job.numbers + 4 * plane);
                    for (int k = 0; k < 2 - halfY; k++) {
                        int at = source.rowStart(plane, (row >> halfY) + k) + (i >> (1 - paired));
                        int word = words.get(at);
                        int blended = 0;
                        for (int half = 0; half < 2 - paired; half++) {
                            // In NV12 at even offsets, the blocks are the pixels that this thread has already read.
                            if ((oddX | oddY | (1 - paired)) != 0) {
                                int column = x + 4 * (half + 1 - plane) + oddX;
                                above.read(otherWords, sprite, column, y + oddY + k);
                                below.read(otherWords, sprite, column, y + oddY + k + halfY);
                            }
                            Paint left = new Paint(above.p0, above.p1, below.p0, below.p1);
                            Paint right = new Paint(above.p2, above.p3, below.p2, below.p3);
                            blended |= paired == 1
                                    ? left.onto(u, word, 0)
                                            | left.onto(v, word, 8)
                                            | right.onto(u, word, 16)
                                            | right.onto(v, word, 24)
                                    : left.onto(weights, word, 16 * half) | right.onto(weights, word, 16 * half + 8);
                        }
                        out.set(at + moved, blended);
                    }
                } else if (target.channels == 3) {
                    int second = first + source.plane;
                    int third = second + source.thirdPlane;
                    int u0 = above.onto(u, words.get(second));
                    int u1 = below.onto(u, words.get(second + source.pitch));
                    int v0 = above.onto(v, words.get(third));
                    int v1 = below.onto(v, words.get(third + source.pitch));
                    out.set(second + moved, u0);
                    out.set(second + moved + source.pitch, u1);
                    out.set(third + moved, v0);
                    out.set(third + moved + source.pitch, v1);
                }
                out.set(first + moved, luma0);
                out.set(first + moved + source.pitch, luma1);
                job.stamp(out, i, j);
            }
        }
    }
}
