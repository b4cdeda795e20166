package dev.whirl.io.jpeg;

import java.io.IOException;

/** Decodes the coefficients that one scan holds of each block. */
final class Blocks {
    private static final int SIXTEEN_ZEROS = 15;

    private final Bits bits;
    private final boolean progressive;
    private final int first;
    private final int last;
    private final boolean refines;
    private final int shift;

    /** How many more blocks have no new coefficient in this scan. */
    private int emptyBlocks;

    /**
     * For a scan of the coefficients from {@code first} to {@code last}, if it is progressive, and else of all.
     *
     * @param approximation the bit that an earlier scan stopped at in the high four bits, and this scan's in the low four
     */
    Blocks(Bits bits, boolean progressive, int first, int last, int approximation) throws IOException {
        if (progressive && (first > last || last > 63 || (first == 0 && last > 0))) {
            throw new IOException("a scan has the coefficients from " + first + " to " + last);
        }
        this.bits = bits;
        this.progressive = progressive;
        this.first = progressive ? first : 0;
        this.last = progressive ? last : 63;
        this.refines = progressive && approximation > 15;
        this.shift = progressive ? approximation & 15 : 0;
    }

    /** Whether this scan gives each block its first DC value. */
    boolean startsBlocks() {
        return first == 0 && !refines;
    }

    void restart() {
        emptyBlocks = 0;
    }

    void decode(Component component, Huffman dc, Huffman ac, short[] row, int at) throws IOException {
        if (startsBlocks()) {
            long window = bits.peek(bits.position);
            int entry = dc.decode(window);
            int size = (entry >> 5) & 15;
            component.predictor += size == 0 ? 0 : signed(window << (entry & 31), size);
            bits.position += (entry & 31) + size;
            row[at] = (short) (component.predictor << shift);
        } else if (first == 0) {
            row[at] |= (short) (bits.take(1) << shift);
        }
        if (last == 0) {
            return;
        }
        if (refines) {
            refine(ac, row, at, component.blocks);
        } else if (emptyBlocks > 0) {
            emptyBlocks--;
        } else {
            decodeAc(ac, row, at, component.blocks);
        }
    }

    /** The top {@code size} bits as a value: those that start with 0 stand for the negative ones. */
    private static int signed(long window, int size) {
        return (int) (window >>> -size) - ((int) (~window >> 63) & ((1 << size) - 1));
    }

    private void decodeAc(Huffman table, short[] row, int at, int stride) throws IOException {
        long position = bits.position;
        for (int k = Math.max(1, first); k <= last; k++) {
            long window = bits.peek(position);
            int entry = table.decode(window);
            int size = (entry >> 5) & 15;
            int zeros = entry >> 9;
            position += (entry & 31) + size;
            k += zeros;
            if (size != 0) {
                row[at + stride * inBand(k)] = (short) (signed(window << (entry & 31), size) << shift);
            } else if (zeros != SIXTEEN_ZEROS) {
                bits.position = position;
                emptyBlocks = progressive ? (1 << zeros) + bits.take(zeros) - 1 : 0;
                return;
            }
        }
        bits.position = position;
    }

    private int inBand(int k) throws IOException {
        if (k > last) {
            throw new IOException("a block has too many coefficients");
        }
        return k;
    }

    /** Adds a bit to each coefficient that is known, and places those that this bit is the first of. */
    private void refine(Huffman table, short[] row, int at, int stride) throws IOException {
        long known = 0;
        for (int k = first; k <= last; k++) {
            known |= (long) (-Math.abs(row[at + stride * k]) >>> 31) << k;
        }
        long free = ~known & (-1L << first) & (-1L >>> (63 - last));
        while (emptyBlocks == 0 && (free | known) != 0) {
            long window = bits.peek(bits.position);
            int entry = table.decode(window);
            int zeros = entry >> 9;
            int placed = (entry >> 5) & 1;
            bits.position += (entry & 31) + placed;
            if (placed == 0 && zeros != SIXTEEN_ZEROS) {
                emptyBlocks = (1 << zeros) + bits.take(zeros);
                break;
            }
            for (; zeros > 0; zeros--) {
                free &= free - 1;
            }
            long passed = free ^ (free - 1);
            correct(known & passed, row, at, stride);
            if (placed != 0) {
                row[at + stride * inBand(Long.numberOfTrailingZeros(free))] =
                        (short) (signed(window << (entry & 31), 1) << shift);
            }
            known &= ~passed;
            free &= ~passed;
        }
        if (emptyBlocks > 0) {
            emptyBlocks--;
            correct(known, row, at, stride);
        }
    }

    /** Reads a bit for each coefficient of a set, which if set moves it one step away from zero. */
    private void correct(long set, short[] row, int at, int stride) {
        for (long left = set; left != 0; left &= left - 1) {
            int index = at + stride * Long.numberOfTrailingZeros(left);
            row[index] += (short) ((bits.take(1) << shift) * (row[index] >> 31 | 1));
        }
    }
}
