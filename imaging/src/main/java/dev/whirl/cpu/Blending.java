package dev.whirl.cpu;

import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.Rect;
import dev.whirl.graph.Blend;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** A sprite's {@link Blend} onto stored 8-bit samples. */
final class Blending {
    private final Blend node;
    private final Picture sprite;
    private final Picture target;
    private final Scratch scratch;

    /** Where the sprite's and the target's pictures lie on the surface. */
    private final Rect spriteRect;

    private final Rect targetRect;

    private Blending(Blend node, Picture sprite, Rect spritePart, Picture target, Rect part, Scratch scratch) {
        this.node = node;
        this.sprite = sprite;
        this.target = target;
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
            new PlanarBlending(node, blending, target, part, scratch).blend(covered);
        }
    }

    /**
     * Reads {@code n} sprite pixels from surface position (x, y), with their alphas at the node's opacity. Those off the
     * sprite or the surface are transparent.
     *
     * @return whether any of them shows
     */
    boolean readSprite(int x, int y, int n, int[] pixels) {
        Rect inside = new Rect(x, y, n, 1).intersection(spriteRect).intersection(node.bounds());
        if (inside.width() < n || inside.isEmpty()) {
            Arrays.fill(pixels, 0, n, 0);
        }
        if (!inside.isEmpty()) {
            Plane plane = sprite.plane(0);
            long at = plane.row(y - spriteRect.y()) + 4L * (inside.x() - spriteRect.x());
            MemorySegment.copy(plane.bytes(), Words.WORD, at, pixels, inside.x() - x, inside.width());
        }
        if (node.opacity() < 255) {
            fade(pixels, node.opacity(), n);
        }
        return shows(pixels, n);
    }

    private static void fade(int[] pixels, int opacity, int n) {
        for (int i = 0; i < n; i++) {
            pixels[i] = (pixels[i] & 0xffffff) | (divide255((pixels[i] >>> 24) * opacity + 127) << 24);
        }
    }

    private static boolean shows(int[] pixels, int n) {
        for (int i = 0; i < n; i++) {
            if (pixels[i] >>> 24 != 0) {
                return true;
            }
        }
        return false;
    }

    private void ontoWords(Rect covered) {
        int n = covered.width();
        Picture surface = target.view(covered.moved(-targetRect.x(), -targetRect.y()));
        Words rows = new Words(n, scratch);
        int[] words = scratch.ints(n);
        int[] pixels = scratch.ints(n);
        int turn = Words.shiftOf(target.layout(), 0);
        for (int j = 0; j < covered.height(); j++) {
            if (readSprite(covered.x(), covered.y() + j, n, pixels)) {
                rows.read(surface, j, words);
                blendRedAndBlue(pixels, turn, words, n);
                blendGreen(pixels, words, n);
                rows.write(words, surface, j);
            }
        }
    }

    /** Both at once, 16 bits apart; turning them by 16 swaps them. */
    private static void blendRedAndBlue(int[] pixels, int turn, int[] words, int n) {
        for (int i = 0; i < n; i++) {
            int color = Integer.rotateLeft(pixels[i] & 0xff00ff, turn);
            int sum = color * (pixels[i] >>> 24) + (words[i] & 0xff00ff) * (~pixels[i] >>> 24);
            words[i] = (words[i] & 0xff00ff00) | (((sum + 0x10001 + ((sum >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff);
        }
    }

    private static void blendGreen(int[] pixels, int[] words, int n) {
        for (int i = 0; i < n; i++) {
            words[i] = (words[i] & 0xffff00ff)
                    | (blend((pixels[i] >> 8) & 255, pixels[i] >>> 24, (words[i] >> 8) & 255) << 8);
        }
    }

    private static int blend(int color, int alpha, int under) {
        return divide255(color * alpha + under * (255 - alpha));
    }

    /** Exact below 65,535. */
    private static int divide255(int value) {
        return (value + 1 + (value >> 8)) >> 8;
    }
}
