package dev.whirl.tornado;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Rect;
import dev.whirl.cpu.Words;
import dev.whirl.tornado.kernel.Form;
import dev.whirl.tornado.kernel.PointKernels;
import dev.whirl.tornado.kernel.StreamKernels;
import dev.whirl.tornado.kernel.Surface;

/**
 * The host's description of a {@link Surface}: how a rectangle lies in one of a plan's arrays.
 *
 * @param planeStarts where each plane starts within the block, in elements, and last the block's size
 * @param interleaved whether pixel positions address it, as they do float planes and one-word pixels
 */
@SuppressWarnings("ArrayRecordComponent") // Never written, and regions are not compared.
record Region(Block block, Rect rect, int form, int pitch, long[] planeStarts, boolean interleaved) {

    /** A run of elements in an array. Where it starts is decided once every launch is known. */
    static final class Block {
        final long size;
        long start;

        private Block(long elements) {
            this.size = Math.ceilDiv(elements, StreamKernels.GRAIN) * StreamKernels.GRAIN;
        }
    }

    static Region ofFloats(Rect rect, int channels) {
        int pitch = aligned(rect.width());
        long plane = (long) pitch * rowsHeld(rect);
        return new Region(new Block(plane * channels), rect, channels, pitch, new long[] {0, plane, 2 * plane}, true);
    }

    /** Stored samples: uploaded to {@code in}, or computed into {@code out}. Pixels of three bytes take a word each. */
    static Region ofSamples(Rect rect, Format format, boolean computed) {
        return ofSamples(rect, format, computed, Words.suits(format));
    }

    /** As {@link #ofSamples}, but pixels of three bytes stay so: a quarter less to move, for the few kernels that can. */
    static Region ofTightSamples(Rect rect, Format format, boolean computed) {
        return ofSamples(
                rect, format, computed, Words.suits(format) && format.layout().samplesPerPixel(0) == 4);
    }

    private static Region ofSamples(Rect rect, Format format, boolean computed, boolean words) {
        Layout layout = format.layout();
        int form = layout.channels()
                | Form.WORDS
                | (computed ? Form.COMPUTED : 0)
                | ((format.depth().bytes() / 2) << Form.SIZE_AT)
                | (layout.shiftX(1) << Form.HALF_COLUMNS_AT)
                | (layout.shiftY(1) << Form.HALF_ROWS_AT)
                | ((layout == Layout.NV12 ? 1 : 0) << Form.PAIRED_AT)
                | ((words ? 4 : layout.samplesPerPixel(0)) << Form.SAMPLES_AT);
        for (int c = 0; c < layout.channels(); c++) {
            form |= layout.offsetOf(c) << (Form.OFFSETS_AT + 2 * c);
        }
        int pitch = aligned(words ? rect.width() : (int) Math.ceilDiv(format.rowBytes(0, rect.width()), 4));
        long[] starts = new long[4];
        for (int p = 0; p < 3; p++) {
            long rows = p < layout.planes() ? rowsHeld(rect) >> layout.shiftY(p) : 0;
            starts[p + 1] = starts[p] + rows * pitchOf(pitch, layout, p);
        }
        return new Region(new Block(starts[3]), rect, form, pitch, starts, words);
    }

    private static int aligned(int elements) {
        return elements <= Surface.SPARE
                ? Surface.SPARE
                : Math.ceilDiv(elements, PointKernels.ALIGNMENT) * PointKernels.ALIGNMENT;
    }

    private static int rowsHeld(Rect rect) {
        return Math.ceilDiv(rect.height(), Surface.SPARE) * Surface.SPARE;
    }

    /** The words from one row of a plane to the next. */
    static int pitchOf(int firstPitch, Layout layout, int plane) {
        return layout == Layout.NV12 ? firstPitch : firstPitch >> layout.shiftX(plane);
    }

    int channels() {
        return form & Form.CHANNELS;
    }

    boolean isFloats() {
        return (form & Form.WORDS) == 0;
    }

    /** Whether each pixel is a word whose low three bytes are all there is to it. */
    boolean isOpaqueWords() {
        return interleaved && !isFloats() && channels() == 3;
    }

    /** Whether its pixels are read as bytes that stand for themselves. */
    boolean isStraightBytes() {
        return !isFloats() && (form & Form.PREMULTIPLIED) == 0;
    }

    boolean isClamped() {
        return (form & Form.CLAMPED) != 0;
    }

    /** The same pixels, weighted by alpha as they are read and unweighted as they are written. */
    Region premultiplied() {
        return with(Form.PREMULTIPLIED);
    }

    /** The same pixels, for a kernel that writes only levels from 0 to 255. */
    Region inRange() {
        return isStraightBytes() ? with(Form.IN_RANGE) : this;
    }

    /** The same float planes, limited to levels 0 to 255 as they are written. */
    Region clamped() {
        return with(Form.CLAMPED);
    }

    private Region with(int bits) {
        return new Region(block, rect, form | bits, pitch, planeStarts, interleaved);
    }

    /** Where a float plane starts in {@code work}. */
    long startOf(int channel) {
        return block.start + channel * planeStarts[1];
    }

    /** Writes the fields of a {@link Surface}. The origin may overflow; a pixel's index then wraps back into range. */
    void describe(int[] params, int at) {
        params[at] = (int) (block.start - (interleaved ? (long) rect.y() * pitch + rect.x() : 0));
        params[at + 1] = pitch;
        params[at + 2] = (int) planeStarts[1];
        params[at + 3] = rect.x();
        params[at + 4] = rect.y();
        params[at + 5] = rect.right() - 1;
        params[at + 6] = rect.bottom() - 1;
        params[at + 7] = (int) (planeStarts[2] - planeStarts[1]);
    }
}
