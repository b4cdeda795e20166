package dev.whirl.io.jpeg;

import java.util.Arrays;

/** Codes quantised blocks with the standard Huffman tables. */
final class BlockWriter {
    /** 64 codes of 16 bits with values of 11, every byte of them stuffed, and a marker. */
    private static final int MAX_BLOCK_BYTES = 512;

    private static final int END_OF_BLOCK = 0x00;
    private static final int SIXTEEN_ZEROS = 0xf0;

    private final int[] predictors = new int[3];
    private byte[] out = new byte[1 << 14];
    private int length;
    private long pending;
    private int pendingBits;

    void write(BlockRow row, int block) {
        if (length + MAX_BLOCK_BYTES > out.length) {
            out = Arrays.copyOf(out, 2 * out.length);
        }
        int component = row.component;
        Huffman ac = Huffman.STANDARD[component == 0 ? 1 : 3];
        put(Huffman.STANDARD[component == 0 ? 0 : 2], 0, row.values[0][block] - predictors[component]);
        predictors[component] = row.values[0][block];
        int previous = 0;
        for (long left = row.nonZero(block) & ~1L; left != 0; left &= left - 1) {
            int k = Long.numberOfTrailingZeros(left);
            int zeros = k - previous - 1;
            for (; zeros > 15; zeros -= 16) {
                put(ac, SIXTEEN_ZEROS, 0);
            }
            put(ac, zeros << 4, row.values[k][block]);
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
