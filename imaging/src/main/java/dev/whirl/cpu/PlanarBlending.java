package dev.whirl.cpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.Rect;
import dev.whirl.graph.Blend;
import dev.whirl.graph.ColorMatrix;
import java.lang.foreign.MemorySegment;

/** Blends a sprite onto gray or YUV planes. It works in floats, which hold every whole number involved exactly. */
final class PlanarBlending {
    private static final int ALPHA = 3;

    /** Among a row's shares in its chroma blocks, after two colours times alpha: alpha, and 1 where that is above 0. */
    private static final int WEIGHT = 2;

    private static final int COUNT = 3;

    /** On a sprite of fewer pixels, vector loops would take longer to warm up than they save in a whole clip. */
    private static final int SMALL = 1 << 16;

    private final Loops loops;
    private final Blend node;
    private final Blending sprite;
    private final Picture target;
    private final Layout layout;
    private final Rect part;
    private final Scratch scratch;

    /** For a target that holds {@code part} of the surface. */
    PlanarBlending(Blend node, Blending sprite, Picture target, Rect part, Scratch scratch) {
        this.loops = node.placed().area() < SMALL ? new Loops() : Loops.BEST;
        this.node = node;
        this.sprite = sprite;
        this.target = target;
        this.layout = target.layout();
        this.part = part;
        this.scratch = scratch;
    }

    void blend(Rect covered) {
        boolean subsampled = layout.planes() > 1 && layout.shiftX(1) > 0;
        ontoFullPlanes(subsampled ? 1 : layout.planes(), covered);
        if (subsampled) {
            ontoChroma(covered.alignedTo(layout));
        }
    }

    private void ontoFullPlanes(int planes, Rect covered) {
        Row row = new Row(covered.width());
        for (int y = covered.y(); y < covered.bottom(); y++) {
            if (row.read(covered.x(), y)) {
                for (int p = 0; p < planes; p++) {
                    row.onto(p, covered.x(), y, row.color(p), row.rgba[ALPHA], row.n);
                }
            }
        }
    }

    private void ontoChroma(Rect blocks) {
        int shiftY = layout.shiftY(1);
        int n = blocks.width() / 2;
        Row row = new Row(2 * n);
        float[][] above = scratch.rows(4, 2 * n);
        float[][] below = shiftY == 0 ? above : scratch.rows(4, 2 * n);
        float[][] means = scratch.rows(4, n);
        float[] odd = scratch.floats(2 * n);
        for (int i = 0; i < 2 * n; i++) {
            odd[i] = i & 1;
        }
        // A sample takes the sprite's block whose first pixel it covers, so an odd offset moves the blocks by one.
        int left = blocks.x() + (node.x() & 1);
        for (int y = blocks.y(); y < blocks.bottom(); y += 1 << shiftY) {
            int top = y + (node.y() & shiftY);
            boolean shows = row.shares(left, top, above);
            shows |= shiftY > 0 && row.shares(left, top + 1, below);
            if (!shows) {
                continue;
            }
            average(above, below, means, n);
            if (layout.samplesPerPixel(1) == 1) {
                row.onto(1, blocks.x(), y, means[0], means[WEIGHT], n);
                row.onto(2, blocks.x(), y, means[1], means[WEIGHT], n);
            } else {
                for (int k = 0; k <= WEIGHT; k++) {
                    loops.repeat(means[k], 0, 1, above[k], n);
                }
                RowMath.towards(above[0], above[1], odd, above[0], 2 * n);
                row.onto(1, blocks.x(), y, above[0], above[WEIGHT], 2 * n);
            }
        }
    }

    /** Each block's two colours and its alpha. */
    private void average(float[][] above, float[][] below, float[][] means, int n) {
        for (int k = 0; k < means.length; k++) {
            loops.meanOfBlocks(above[k], below[k], means[k], n);
        }
        divide(means[0], means[WEIGHT], n);
        divide(means[1], means[WEIGHT], n);
        divide(means[WEIGHT], means[COUNT], n);
    }

    /** In place and rounded; 0 / 0 gives 0. */
    private static void divide(float[] sums, float[] weights, int n) {
        for (int i = 0; i < n; i++) {
            sums[i] /= weights[i] + 1e-20f;
        }
        round(sums, n);
    }

    private static void round(float[] values, int n) {
        for (int i = 0; i < n; i++) {
            values[i] = (float) Loops.quantize(values[i], 255);
        }
    }

    private static void combine(float[][] rgb, float red, float green, float blue, float constant, float[] out, int n) {
        float[] r = rgb[0];
        float[] g = rgb[1];
        float[] b = rgb[2];
        for (int i = 0; i < n; i++) {
            out[i] = constant + red * r[i] + green * g[i] + blue * b[i];
        }
    }

    /** Less 127 / 255, so that rounding to nearest rounds the blend down. */
    private static void over(float[] colors, float[] alphas, float[] under, int n) {
        for (int i = 0; i < n; i++) {
            under[i] += ((colors[i] - under[i]) * alphas[i] - 127) * (1f / 255);
        }
    }

    /** A row of the sprite, and the arrays for blending it. */
    private final class Row {
        private final int n;
        private final int[] pixels;
        private final float[][] rgba;
        private final float[] colors;
        private final float[] under;
        private final byte[] samples;

        Row(int n) {
            this.n = n;
            this.pixels = scratch.ints(n);
            this.rgba = scratch.rows(4, n);
            this.colors = scratch.floats(n);
            this.under = scratch.floats(n);
            this.samples = scratch.bytes(n);
        }

        /** Reads from surface position (x, y), and tells whether anything shows. */
        boolean read(int x, int y) {
            boolean shows = sprite.readSprite(x, y, n, pixels);
            for (int c = 0; c < rgba.length; c++) {
                loops.fromWords(pixels, Byte.SIZE * c, rgba[c], n);
            }
            return shows;
        }

        /** As {@link #read}, giving what each pixel adds to its chroma block. */
        boolean shares(int x, int y, float[][] shares) {
            boolean shows = read(x, y);
            RowMath.multiply(toSurface(1), rgba[ALPHA], shares[0], n);
            RowMath.multiply(toSurface(2), rgba[ALPHA], shares[1], n);
            System.arraycopy(rgba[ALPHA], 0, shares[WEIGHT], 0, n);
            loops.clamp(rgba[ALPHA], 0, 1, shares[COUNT], n);
            return shows;
        }

        float[] color(int channel) {
            round(toSurface(channel), n);
            return colors;
        }

        private float[] toSurface(int channel) {
            ColorMatrix matrix = node.toSurface();
            combine(
                    rgba,
                    (float) matrix.weight(channel, 0),
                    (float) matrix.weight(channel, 1),
                    (float) matrix.weight(channel, 2),
                    (float) matrix.constant(channel),
                    colors,
                    n);
            return colors;
        }

        /** Blends onto {@code count} samples of a plane, from surface position (x, y). */
        void onto(int index, int x, int y, float[] above, float[] alphas, int count) {
            Plane plane = target.plane(index);
            long at = plane.row((y - part.y()) >> layout.shiftY(index))
                    + target.format().rowBytes(index, x - part.x());
            MemorySegment.copy(plane.bytes(), JAVA_BYTE, at, samples, 0, count);
            loops.fromBytes(samples, under, count);
            over(above, alphas, under, count);
            loops.toBytes(under, samples, count);
            MemorySegment.copy(samples, 0, plane.bytes(), JAVA_BYTE, at, count);
        }
    }
}
