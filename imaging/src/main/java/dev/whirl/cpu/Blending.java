package dev.whirl.cpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.Rect;
import dev.whirl.graph.Blend;
import dev.whirl.graph.ColorMatrix;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The primitives that work on stored 8-bit samples: a sprite's blend, and the mix of two pictures. */
final class Blending {
    private static final int ONE = 1 << 16;

    private final Blend node;
    private final Picture sprite;
    private final Picture target;
    private final Layout layout;
    private final Scratch scratch;

    /** Where the sprite's and the target's pictures lie on the surface. */
    private final Rect spriteRect;

    private final Rect targetRect;

    private Blending(Blend node, Picture sprite, Rect spritePart, Picture target, Rect part, Scratch scratch) {
        this.node = node;
        this.sprite = sprite;
        this.target = target;
        this.layout = target.layout();
        this.scratch = scratch;
        this.spriteRect = spritePart.moved(node.x(), node.y());
        this.targetRect = part;
    }

    /** Blends, in place, onto a target that holds {@code part} of the surface. */
    static void blend(Blend node, Picture sprite, Rect spritePart, Picture target, Rect part, Scratch scratch) {
        Blending blending = new Blending(node, sprite, spritePart, target, part, scratch);
        Rect covered = node.placed().intersection(part);
        if (Words.suits(target.format())) {
            blending.ontoWords(covered);
        } else {
            for (int p = 0; p < target.layout().planes(); p++) {
                if (target.layout().shiftX(p) == 0) {
                    blending.ontoPlane(p, covered);
                } else {
                    blending.ontoChroma(p, covered.alignedTo(target.layout()));
                }
            }
        }
    }

    /** Reads {@code n} sprite pixels from surface position (x, y), and their alphas at the node's opacity. */
    private void readSprite(int x, int y, int n, int[] pixels, int[] alphas) {
        Plane plane = sprite.plane(0);
        long at = plane.row(y - spriteRect.y()) + 4L * (x - spriteRect.x());
        MemorySegment.copy(plane.bytes(), Words.WORD, at, pixels, 0, n);
        int opacity = node.opacity();
        for (int i = 0; i < n; i++) {
            alphas[i] = divide255((pixels[i] >>> 24) * opacity + 127);
        }
    }

    private void ontoWords(Rect covered) {
        int n = covered.width();
        Picture surface = target.view(covered.moved(-targetRect.x(), -targetRect.y()));
        Words rows = new Words(n, scratch);
        int[] words = scratch.ints(n);
        int[] pixels = scratch.ints(n);
        int[] alphas = scratch.ints(n);
        int turn = Words.shiftOf(layout, 0);
        for (int j = 0; j < covered.height(); j++) {
            readSprite(covered.x(), covered.y() + j, n, pixels, alphas);
            rows.read(surface, j, words);
            blendRedAndBlue(pixels, turn, alphas, words, n);
            blendGreen(pixels, alphas, words, n);
            rows.write(words, surface, j);
        }
    }

    /** Both at once, 16 bits apart; turning them by 16 swaps them. */
    private static void blendRedAndBlue(int[] pixels, int turn, int[] alphas, int[] words, int n) {
        for (int i = 0; i < n; i++) {
            int color = Integer.rotateLeft(pixels[i] & 0xff00ff, turn);
            int sum = color * alphas[i] + (words[i] & 0xff00ff) * (255 - alphas[i]);
            words[i] = (words[i] & 0xff00ff00) | (((sum + 0x10001 + ((sum >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff);
        }
    }

    private static void blendGreen(int[] pixels, int[] alphas, int[] words, int n) {
        for (int i = 0; i < n; i++) {
            words[i] = (words[i] & 0xffff00ff) | (blend((pixels[i] >> 8) & 255, alphas[i], (words[i] >> 8) & 255) << 8);
        }
    }

    private void ontoPlane(int index, Rect covered) {
        int n = covered.width();
        Plane plane = target.plane(index);
        byte[] samples = scratch.bytes(n);
        int[] pixels = scratch.ints(n);
        int[] alphas = scratch.ints(n);
        float[] colors = scratch.floats(n);
        for (int y = covered.y(); y < covered.bottom(); y++) {
            long at = plane.row(y - targetRect.y()) + covered.x() - targetRect.x();
            readSprite(covered.x(), y, n, pixels, alphas);
            toSurface(pixels, index, colors, n);
            MemorySegment.copy(plane.bytes(), JAVA_BYTE, at, samples, 0, n);
            for (int i = 0; i < n; i++) {
                samples[i] = (byte) blend(Loops.quantize(colors[i], 255), alphas[i], samples[i] & 255);
            }
            MemorySegment.copy(samples, 0, plane.bytes(), JAVA_BYTE, at, n);
        }
    }

    private void toSurface(int[] pixels, int channel, float[] colors, int n) {
        ColorMatrix matrix = node.toSurface();
        float red = (float) matrix.weight(channel, 0);
        float green = (float) matrix.weight(channel, 1);
        float blue = (float) matrix.weight(channel, 2);
        float constant = (float) matrix.constant(channel);
        for (int i = 0; i < n; i++) {
            int pixel = pixels[i];
            colors[i] = constant + red * (pixel & 255) + green * ((pixel >> 8) & 255) + blue * ((pixel >> 16) & 255);
        }
    }

    private void ontoChroma(int index, Rect blocks) {
        int shiftY = layout.shiftY(index);
        int stride = layout.samplesPerPixel(index);
        int n = blocks.width() / 2;
        Plane plane = target.plane(index);
        Rect visible = spriteRect.intersection(node.bounds());
        // A sample takes the sprite's block whose first pixel it covers, so an odd offset moves the blocks by one.
        Rect shifted = blocks.moved(node.x() & 1, node.y() & shiftY);
        byte[] samples = scratch.bytes(n * stride);
        int[] pixels = scratch.ints(2 * n);
        int[] alphas = scratch.ints(2 * n);
        float[] colors = scratch.floats(2 * n);
        int[] weights = scratch.ints(n);
        int[] counts = scratch.ints(n);
        float[][] sums = scratch.rows(stride, n);
        for (int j = 0; j < blocks.height(); j += 1 << shiftY) {
            Arrays.fill(weights, 0, n, 0);
            Arrays.fill(counts, 0, n, 0);
            for (float[] sum : sums) {
                Arrays.fill(sum, 0, n, 0);
            }
            Rect strip = new Rect(shifted.x(), shifted.y() + j, shifted.width(), 1 << shiftY).intersection(visible);
            int skipped = strip.x() - shifted.x();
            for (int y = strip.y(); y < strip.bottom() && !strip.isEmpty(); y++) {
                readSprite(strip.x(), y, strip.width(), pixels, alphas);
                for (int i = 0; i < strip.width(); i++) {
                    weights[(skipped + i) >> 1] += alphas[i];
                    counts[(skipped + i) >> 1] += Math.min(alphas[i], 1);
                }
                for (int k = 0; k < stride; k++) {
                    toSurface(pixels, index + k, colors, strip.width());
                    for (int i = 0; i < strip.width(); i++) {
                        sums[k][(skipped + i) >> 1] += colors[i] * alphas[i];
                    }
                }
            }
            long at = plane.row((blocks.y() + j - targetRect.y()) >> shiftY)
                    + target.format().rowBytes(index, blocks.x() - targetRect.x());
            MemorySegment.copy(plane.bytes(), JAVA_BYTE, at, samples, 0, n * stride);
            for (int i = 0; i < n; i++) {
                for (int k = 0; k < stride && counts[i] > 0; k++) {
                    int alpha = (2 * weights[i] + counts[i]) / (2 * counts[i]);
                    int color = Loops.quantize(sums[k][i] / weights[i], 255);
                    samples[i * stride + k] = (byte) blend(color, alpha, samples[i * stride + k] & 255);
                }
            }
            MemorySegment.copy(samples, 0, plane.bytes(), JAVA_BYTE, at, n * stride);
        }
    }

    private static int blend(int color, int alpha, int under) {
        return divide255(color * alpha + under * (255 - alpha));
    }

    /** Exact below 65,535. */
    private static int divide255(int value) {
        return (value + 1 + (value >> 8)) >> 8;
    }

    static void mix(Picture a, Picture b, float t, Picture target, Scratch scratch) {
        Layout layout = target.layout();
        int alphaShift = layout.hasAlpha() ? Words.shiftOf(layout, 3) : -1;
        for (int p = 0; p < layout.planes(); p++) {
            int bytes = (int) target.format().rowBytes(p, target.width());
            int n = Math.ceilDiv(bytes, 4);
            int[] first = scratch.ints(n);
            int[] second = scratch.ints(n);
            int[] mixed = scratch.ints(n);
            int[] even = scratch.ints(n);
            int[] weighed = layout.hasAlpha() ? scratch.ints(n) : even;
            Arrays.fill(even, 0, n, Math.round(t * ONE));
            for (int y = 0; y < layout.planeHeight(p, target.height()); y++) {
                MemorySegment.copy(a.plane(p).bytes(), a.plane(p).row(y), MemorySegment.ofArray(first), 0, bytes);
                MemorySegment.copy(b.plane(p).bytes(), b.plane(p).row(y), MemorySegment.ofArray(second), 0, bytes);
                if (layout.hasAlpha()) {
                    weighByAlpha(first, second, alphaShift, t, weighed, n);
                }
                for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                    mixByte(first, second, shift, shift == alphaShift ? even : weighed, mixed, n);
                }
                Plane to = target.plane(p);
                MemorySegment.copy(MemorySegment.ofArray(mixed), 0, to.bytes(), to.row(y), bytes);
            }
        }
    }

    /** A trace of alpha on both sides gives plain t where neither pixel is visible. */
    private static void weighByAlpha(int[] a, int[] b, int shift, float t, int[] weights, int n) {
        for (int i = 0; i < n; i++) {
            float fromA = (1 - t) * (((a[i] >> shift) & 255) + 1e-9f);
            float fromB = t * (((b[i] >> shift) & 255) + 1e-9f);
            weights[i] = (int) (ONE * fromB / (fromA + fromB) + 0.5f);
        }
    }

    /** Shifts the mixed byte into {@code out} from the top, so four calls fill it. */
    private static void mixByte(int[] a, int[] b, int shift, int[] weights, int[] out, int n) {
        for (int i = 0; i < n; i++) {
            int from = (a[i] >> shift) & 255;
            int mixed = from + (((((b[i] >> shift) & 255) - from) * weights[i] + ONE / 2) >> 16);
            out[i] = (out[i] >>> 8) | (mixed << 24);
        }
    }
}
