package dev.whirl.io;

import java.util.Arrays;
import java.util.zip.Deflater;

/**
 * Deflates predicted rows. A photograph's residuals are noise, in which searching for matches takes most of the time and
 * finds little, so a sample of the data decides whether to search.
 */
final class Deflate {
    private static final int LEVEL = 4;
    private static final int SAMPLE = 8192;

    private Deflate() {}

    /** A whole zlib stream. */
    static byte[] stream(byte[] data) {
        return deflate(data, searchPays(data), false, true);
    }

    /** Bare deflate blocks that end on a byte, so that the parts of a stream can be made apart and joined. */
    static byte[] part(byte[] data, boolean last) {
        return deflate(data, searchPays(data), true, last);
    }

    private static boolean searchPays(byte[] data) {
        if (data.length <= 4 * SAMPLE) {
            return true;
        }
        byte[] sample = new byte[SAMPLE];
        for (int i = 0; i < 4; i++) {
            System.arraycopy(data, data.length / 8 * (2 * i + 1), sample, i * SAMPLE / 4, SAMPLE / 4);
        }
        return deflate(sample, true, true, true).length < 0.85 * deflate(sample, false, true, true).length;
    }

    private static byte[] deflate(byte[] data, boolean search, boolean bare, boolean last) {
        try (Deflater deflater = new Deflater(LEVEL, bare)) {
            // No block is longer than its bytes stored as they are, under a header of five.
            byte[] out = new byte[data.length + data.length / 256 + 64];
            int length = 0;
            if (!search) {
                deflater.setStrategy(Deflater.HUFFMAN_ONLY);
                length = deflater.deflate(out); // Applies the strategy.
            }
            deflater.setInput(data);
            if (last) {
                deflater.finish();
            }
            length +=
                    deflater.deflate(out, length, out.length - length, last ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH);
            return Arrays.copyOf(out, length);
        }
    }
}
