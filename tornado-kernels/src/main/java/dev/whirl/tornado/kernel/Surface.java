package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.math.TornadoMath;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * A rectangle of pixels on the device, addressed by their positions in the whole picture. Reading and writing 8-bit
 * colour directly lets any kernel do its own unpacking and packing. Every test of the {@link Form} is resolved when the
 * kernel is compiled.
 *
 * <p>A surface has spare rows and columns up to a multiple of {@link #SPARE}, so threads may write their last pixels
 * unchecked, and its array has {@link #MARGIN} elements on either side, so they may read past the end of a row.
 */
public final class Surface {
    public static final int SPARE = 8;
    public static final int MARGIN = 160;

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
        plane = params.get(at + 2) & 0xfffffff;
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

    /** The {@link Index} of a pixel. */
    long at(int x, int y) {
        return Index.of(y * pitch + origin + x);
    }

    /** Reads a pixel that is held. Lanes without a channel are of no use, but finite. */
    void read(IntArray words, FloatArray work, int x, int y, Pixel into) {
        readRaw(words, work, at(x, y), 0, into);
        toLevels(into);
    }

    /**
     * Reads the pixel a constant way right of an {@link Index}. To save shifts, each lane has a constant factor on it, which
     * {@link #toLevels} takes off the pixel or off a sum of such pixels.
     */
    void readRaw(IntArray words, FloatArray work, long at, int dx, Pixel into) {
        long index = at + dx;
        if ((form & Form.WORDS) != 0) {
            decodeRaw(words.get((int) index - Index.HEADER), into);
        } else if (channels > 0) {
            into.r = work.get((int) index - Index.HEADER);
            if (channels > 2) {
                into.g = work.get((int) (at + plane + dx) - Index.HEADER);
                into.b = work.get((int) (at + 2L * plane + dx) - Index.HEADER);
            }
            if ((channels & 1) == 0) {
                into.a = work.get((int) (at + (channels - 1L) * plane + dx) - Index.HEADER);
            }
        }
    }

    void decodeRaw(int word, Pixel into) {
        int shifts = form >> (Form.OFFSETS_AT - 3);
        int red = shifts & 24;
        float alpha = channels == 4 ? (float) ((word >> ((shifts >> 6) & 24)) & 255) : 0;
        float weight = (form & Form.PREMULTIPLIED) != 0 ? alpha * (1f / 255) : 1;
        into.r = (red == 24 ? (word >> 24) & 255 : word & (255 << red)) * weight;
        into.g = (word & (255 << ((shifts >> 2) & 24))) * weight;
        into.b = (word & (255 << ((shifts >> 4) & 24))) * weight;
        into.a = alpha;
    }

    void toLevels(Pixel raw) {
        int shifts = (form & Form.WORDS) != 0 ? form >> (Form.OFFSETS_AT - 3) : 0;
        raw.r *= 1f / (1 << ((shifts & 24) % 24));
        raw.g *= 1f / (1 << ((shifts >> 2) & 24));
        raw.b *= 1f / (1 << ((shifts >> 4) & 24));
    }

    /** The pixel that a word of this surface stands for. */
    void decode(int word, Pixel into) {
        decodeRaw(word, into);
        toLevels(into);
    }

    /** The word that stands for a pixel. Of its channels, only red and alpha can be in the top byte. */
    int encode(Pixel p) {
        float factor = (form & Form.PREMULTIPLIED) != 0 ? p.unweighing() : 1;
        int shifts = form >> (Form.OFFSETS_AT - 3);
        int red = shifts & 24;
        float r = rounded(p.r * factor);
        float low = rounded(p.g * factor) * (1 << ((shifts >> 2) & 24))
                + (rounded(p.b * factor) * (1 << ((shifts >> 4) & 24)) + (red == 24 ? rounded(p.a) : r * (1 << red)));
        return (int) low | (channels == 4 ? (int) (red == 24 ? r : rounded(p.a)) << 24 : 0xff000000);
    }

    /** Four values as the bytes of a word of this surface, the first lowest. */
    int encode(float first, float second, float third, float fourth) {
        return (int) (rounded(third) * 65536 + (rounded(second) * 256 + rounded(first)))
                | ((int) limited(fourth + 0.5f) << 24);
    }

    private float limited(float value) {
        return (form & Form.IN_RANGE) != 0 ? value : Math.min(Math.max(value, 0), 255);
    }

    /** Still a float: a cast is dear, so three bytes are joined before one. */
    private float rounded(float value) {
        return TornadoMath.floor(limited(value + 0.5f));
    }

    void write(IntArray out, FloatArray work, int x, int y, Pixel p) {
        writeAt(out, work, at(x, y), 0, p);
    }

    /** Writes the pixel a constant way right of an {@link Index}. */
    void writeAt(IntArray out, FloatArray work, long at, int dx, Pixel p) {
        if ((form & Form.WORDS) != 0) {
            out.set((int) (at + dx) - Index.HEADER, encode(p));
        } else {
            if ((form & Form.CLAMPED) != 0) {
                p.clamp(0, 255);
            }
            work.set((int) (at + dx) - Index.HEADER, p.r);
            if (channels > 2) {
                work.set((int) (at + plane + dx) - Index.HEADER, p.g);
                work.set((int) (at + 2L * plane + dx) - Index.HEADER, p.b);
            }
            if ((channels & 1) == 0) {
                work.set((int) (at + (channels - 1L) * plane + dx) - Index.HEADER, p.a);
            }
        }
    }

    /** Whether another surface's words can be written here as they are, but for their padding. */
    boolean takesWordsOf(Surface other) {
        return (form & ~Form.COMPUTED) == (other.form & ~Form.COMPUTED)
                && (form & (Form.WORDS | Form.PREMULTIPLIED)) == Form.WORDS;
    }

    /** Writes the pixel that a word of another surface stands for. */
    void writeWord(IntArray out, FloatArray work, int x, int y, int word, Surface other) {
        if (takesWordsOf(other)) {
            out.set(y * pitch + origin + x, channels == 4 ? word : word | 0xff000000);
        } else {
            Pixel pixel = new Pixel(0);
            other.decode(word, pixel);
            write(out, work, x, y, pixel);
        }
    }

    /** The samples in a pixel of the first plane: 4 where a pixel is a word, and 0 for float planes. */
    int samples() {
        return (form >> Form.SAMPLES_AT) & 7;
    }

    /** For samples in planes: the index of the first word of a row of a plane, counted from this surface's top. */
    int rowStart(int planeIndex, int row) {
        int beyondFirst = Math.min(planeIndex, 1);
        int narrow = beyondFirst & (form >> Form.HALF_COLUMNS_AT) & ~(form >> Form.PAIRED_AT);
        return origin + beyondFirst * plane + (planeIndex >> 1) * thirdPlane + row * (pitch >> narrow);
    }
}
