package dev.whirl.io.jpeg;

import java.io.IOException;
import java.util.Arrays;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;

/** A Huffman table, for coding and decoding. An entry is a code's length in its low five bits, under its symbol or code. */
final class Huffman {
    private static final int QUICK_BITS = 11;

    /** The tables of the standard's annex K: DC then AC, for luma and then for chroma. */
    static final Huffman[] STANDARD = {
        of(JPEGHuffmanTable.StdDCLuminance),
        of(JPEGHuffmanTable.StdACLuminance),
        of(JPEGHuffmanTable.StdDCChrominance),
        of(JPEGHuffmanTable.StdACChrominance)
    };

    /** As a segment holds it: how many codes there are of each length from 1 to 16, then their symbols. */
    private final byte[] definition;

    private final int[] codes = new int[256];
    private final char[] quick = new char[1 << QUICK_BITS];

    /** For each length, the first 16-bit pattern past its codes, and what turns such a code into its symbol's index. */
    private final int[] limits = new int[17];

    private final int[] offsets = new int[17];

    Huffman(byte[] definition) {
        this.definition = definition;
        for (int length = 1, code = 0, at = 16; length <= 16; length++, code <<= 1) {
            offsets[length] = at - code;
            for (int i = 0; i < (definition[length - 1] & 255); i++, code++) {
                int symbol = definition[at++] & 255;
                codes[symbol] = code << 5 | length;
                if (length <= QUICK_BITS) {
                    int spare = QUICK_BITS - length;
                    Arrays.fill(quick, code << spare, (code + 1) << spare, (char) (symbol << 5 | length));
                }
            }
            limits[length] = code << (16 - length);
        }
    }

    private static Huffman of(JPEGHuffmanTable table) {
        short[] counts = table.getLengths();
        short[] symbols = table.getValues();
        byte[] definition = new byte[16 + symbols.length];
        for (int i = 0; i < definition.length; i++) {
            definition[i] = (byte) (i >= 16 ? symbols[i - 16] : i < counts.length ? counts[i] : 0);
        }
        return new Huffman(definition);
    }

    byte[] definition() {
        return definition.clone();
    }

    /** A symbol's code and its length. */
    int encode(int symbol) {
        return codes[symbol];
    }

    /** The symbol whose code is at the top of {@code bits}, and that code's length. */
    int decode(long bits) throws IOException {
        int entry = quick[(int) (bits >>> (64 - QUICK_BITS))];
        return entry != 0 ? entry : decodeLong((int) (bits >>> 48));
    }

    private int decodeLong(int bits) throws IOException {
        for (int length = QUICK_BITS + 1; length <= 16; length++) {
            if (bits < limits[length]) {
                return (definition[offsets[length] + (bits >> (16 - length))] & 255) << 5 | length;
            }
        }
        throw new IOException("a code in it is in no Huffman table");
    }
}
