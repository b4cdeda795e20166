package dev.whirl.cpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/** Moves rows of 8-bit colour pixels to and from one int each, first byte lowest. One instance serves one thread. */
public final class Words {
    static final ValueLayout.OfInt WORD = JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

    private final byte[] triples;

    /** For rows of up to {@code width} pixels. */
    public Words(int width) {
        this(new byte[3 * width + Scratch.SLACK]);
    }

    Words(int width, Scratch scratch) {
        this(scratch.bytes(3 * width));
    }

    private Words(byte[] triples) {
        this.triples = triples;
    }

    /** Whether each pixel of a format is three or four bytes together. */
    public static boolean suits(Format format) {
        return format.depth() == Depth.U8 && format.layout().samplesPerPixel(0) >= 3;
    }

    /** An array long enough for {@link #read} and {@link #write}. */
    public static int[] newRow(int width) {
        return new int[width + Scratch.SLACK];
    }

    /** How far left a channel lies in its word. */
    public static int shiftOf(Layout layout, int channel) {
        return Byte.SIZE * layout.offsetOf(channel);
    }

    /** Reads a row. Where pixels have three bytes, the top byte of each word is undefined. */
    public void read(Picture picture, int y, int[] words) {
        Plane plane = picture.plane(0);
        if (picture.layout().samplesPerPixel(0) == 4) {
            MemorySegment.copy(plane.bytes(), WORD, plane.row(y), words, 0, picture.width());
        } else {
            MemorySegment.copy(plane.bytes(), JAVA_BYTE, plane.row(y), triples, 0, 3 * picture.width());
            Loops.BEST.widen(triples, words, picture.width());
        }
    }

    /** Writes a row. */
    public void write(int[] words, Picture picture, int y) {
        Plane plane = picture.plane(0);
        if (picture.layout().samplesPerPixel(0) == 4) {
            MemorySegment.copy(words, 0, plane.bytes(), WORD, plane.row(y), picture.width());
        } else {
            Loops.BEST.narrow(words, triples, picture.width());
            MemorySegment.copy(triples, 0, plane.bytes(), JAVA_BYTE, plane.row(y), 3 * picture.width());
        }
    }
}
