package dev.whirl.io.jpeg;

import java.util.Arrays;

/** Transforms, quantises and codes blocks, with the standard Huffman tables. */
final class BlockWriter {
    /** 64 codes of 16 bits with values of 11, every byte of them stuffed, and a marker. */
    private static final int MAX_BLOCK_BYTES = 512;

    private static final int END_OF_BLOCK = 0x00;
    private static final int SIXTEEN_ZEROS = 0xf0;

    private final float[] turned = new float[64];
    private final float[] block = new float[64];
    private final int[] zigzag = new int[64];
    private final int[] predictors = new int[3];
    private byte[] out = new byte[1 << 14];
    private int length;
    private long pending;
    private int pendingBits;

    /** Codes the block of a component whose first sample is at {@code from}. */
    void write(float[] plane, int from, int stride, int component, float[] factors) {
        if (length + MAX_BLOCK_BYTES > out.length) {
            out = Arrays.copyOf(out, 2 * out.length);
        }
        for (int i = 0; i < 8; i++) {
            Dct.forward(plane, from + i, stride, turned, 8 * i);
        }
        for (int i = 0; i < 8; i++) {
            Dct.forward(turned, i, 8, block, 8 * i);
        }
        code(quantise(factors), component);
    }

    /** Returns the set of coefficients that are not zero. */
    private long quantise(float[] factors) {
        long set = 0;
        for (int k = 63; k >= 0; k--) {
            int index = Dct.ZIGZAG[k] & 63;
            int value = Dct.round(block[index] * factors[index]);
            zigzag[k] = value;
            set = 2 * set + ((value | -value) >>> 31);
        }
        return set;
    }

    private void code(long set, int component) {
        Huffman ac = Huffman.STANDARD[component == 0 ? 1 : 3];
        put(Huffman.STANDARD[component == 0 ? 0 : 2], 0, zigzag[0] - predictors[component]);
        predictors[component] = zigzag[0];
        int previous = 0;
        for (long left = set & ~1L; left != 0; left &= left - 1) {
            int k = Long.numberOfTrailingZeros(left);
            int zeros = k - previous - 1;
            for (; zeros > 15; zeros -= 16) {
                put(ac, SIXTEEN_ZEROS, 0);
            }
            put(ac, zeros << 4, zigzag[k]);
            previous = k;
        }
        if (previous < 63) {
            put(ac, END_OF_BLOCK, 0);
        }
    }

    /** A value: the code of its size joined to {@code run}, then its bits, those of a negative one less one. */
    private void put(Huffman table, int run, int value) {
        int size = 32 - Integer.numberOfLeadingZeros(Math.abs(value));
        int entry = table.encode(run | size);
        int count = (entry & 31) + size;
        pending = pending << count | (entry >> 5) << size | ((value + (value >> 31)) & ((1 << size) - 1));
        pendingBits += count;
        if (pendingBits >= 32) {
            drain(4);
        }
    }

    private void drain(int bytes) {
        for (int i = 0; i < bytes; i++) {
            pendingBits -= 8;
            int next = (int) (pending >>> pendingBits) & 255;
            out[length] = (byte) next;
            // A byte of 255 is followed by a zero, which the array already holds.
            length += 1 + ((next + 1) >> 8);
        }
    }

    /** Fills the last byte with ones, and adds a marker. */
    void endRun(int marker) {
        int fill = -pendingBits & 7;
        pending = ((pending + 1) << fill) - 1;
        pendingBits += fill;
        drain(pendingBits / 8);
        out[length++] = -1;
        out[length++] = (byte) marker;
        Arrays.fill(predictors, 0);
    }

    byte[] toByteArray() {
        return Arrays.copyOf(out, length);
    }
}
