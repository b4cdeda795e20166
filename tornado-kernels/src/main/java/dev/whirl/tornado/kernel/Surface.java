package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * A rectangle of pixels on the device, addressed by their positions in the whole picture. Reading and writing 8-bit
 * colour directly lets any kernel do its own unpacking and packing. Every test of the {@link Form} is resolved when the
 * kernel is compiled.
 *
 * <p>A surface has spare rows up to a multiple of {@link #SPARE_ROWS}, so threads may write their last rows unchecked.
 */
public final class Surface {
    public static final int SPARE_ROWS = 8;

    final int form;
    final int channels;

    /** The index that pixel (0, 0) would have; for samples in planes, the index of the first word. */
    final int origin;

    final int pitch;

    /** Elements from the first plane to the second, and for samples in planes from the second to the third. */
    final int plane;

    final int thirdPlane;

    /** The first and last column and row held. */
    final int left;

    final int top;
    final int right;
    final int bottom;

    Surface(IntArray params, int at, int form) {
        this.form = form;
        channels = form & Form.CHANNELS;
        origin = params.get(at);
        pitch = params.get(at + 1);
        plane = params.get(at + 2);
        left = params.get(at + 3);
        top = params.get(at + 4);
        right = params.get(at + 5);
        bottom = params.get(at + 6);
        thirdPlane = params.get(at + 7);
    }

    /** How far left a channel lies in the word of a pixel. */
    static int shift(int form, int channel) {
        return 8 * ((form >> (Form.OFFSETS_AT + 2 * channel)) & 3);
    }

    /** Reads the pixel nearest to (x, y). */
    void readNearest(IntArray words, FloatArray work, int x, int y, Pixel into) {
        read(words, work, Math.min(Math.max(x, left), right), Math.min(Math.max(y, top), bottom), into);
    }

    /** Reads a pixel that is held. Lanes without a channel become 0. */
    void read(IntArray words, FloatArray work, int x, int y, Pixel into) {
        int index = y * pitch + origin + x;
        float r = 0;
        float g = 0;
        float b = 0;
        float a = 0;
        if ((form & Form.WORDS) != 0) {
            int word = words.get(index);
            int shifts = form >> (Form.OFFSETS_AT - 3);
            a = channels == 4 ? (float) ((word >> ((shifts >> 6) & 24)) & 255) : 0;
            float weight = (form & Form.PREMULTIPLIED) != 0 ? a * (1f / 255) : 1;
            r = ((word >> (shifts & 24)) & 255) * weight;
            g = ((word >> ((shifts >> 2) & 24)) & 255) * weight;
            b = ((word >> ((shifts >> 4) & 24)) & 255) * weight;
        } else if (channels > 0) {
            r = work.get(index);
            if (channels > 2) {
                g = work.get(index + plane);
                b = work.get(index + 2 * plane);
            }
            if ((channels & 1) == 0) {
                a = work.get(index + (channels - 1) * plane);
            }
        }
        into.r = r;
        into.g = g;
        into.b = b;
        into.a = a;
    }

    void write(IntArray out, FloatArray work, int x, int y, Pixel p) {
        int index = y * pitch + origin + x;
        if ((form & Form.WORDS) != 0) {
            float factor = (form & Form.PREMULTIPLIED) != 0 ? p.unweighing() : 1;
            int shifts = form >> (Form.OFFSETS_AT - 3);
            int r = (int) Math.min(Math.max(p.r * factor + 0.5f, 0), 255) << (shifts & 24);
            int g = (int) Math.min(Math.max(p.g * factor + 0.5f, 0), 255) << ((shifts >> 2) & 24);
            int b = (int) Math.min(Math.max(p.b * factor + 0.5f, 0), 255) << ((shifts >> 4) & 24);
            int a = (int) Math.min(Math.max(p.a + 0.5f, 0), 255) << ((shifts >> 6) & 24);
            out.set(index, r | g | b | (channels == 4 ? a : 0xff000000));
        } else {
            work.set(index, p.r);
            if (channels > 2) {
                work.set(index + plane, p.g);
                work.set(index + 2 * plane, p.b);
            }
            if ((channels & 1) == 0) {
                work.set(index + (channels - 1) * plane, p.a);
            }
        }
    }

    /** For samples in planes: the index of the first word of a row of a plane, counted from this surface's top. */
    int rowStart(int planeIndex, int row) {
        int beyondFirst = Math.min(planeIndex, 1);
        int narrow = beyondFirst & (form >> Form.HALF_COLUMNS_AT) & ~(form >> Form.PAIRED_AT);
        return origin + beyondFirst * plane + (planeIndex >> 1) * thirdPlane + row * (pitch >> narrow);
    }
}
