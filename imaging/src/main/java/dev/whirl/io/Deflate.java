package dev.whirl.io;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * Deflates predicted rows. A photograph's residuals are noise, in which searching for matches takes most of the time and
 * finds little, so a sample of the data decides whether to search.
 */
final class Deflate {
    /** The two bytes that start a zlib stream. */
    static final short HEADER = 0x785e;

    private static final int LEVEL = 4;
    private static final int SAMPLE = 8192;

    private Deflate() {}

    /** A whole zlib stream. */
    static byte[] stream(byte[] data) {
        byte[] blocks = part(data, true);
        Adler32 checksum = new Adler32();
        checksum.update(data);
        return ByteBuffer.allocate(blocks.length + 6)
                .putShort(HEADER)
                .put(blocks)
                .putInt((int) checksum.getValue())
                .array();
    }

    /** Bare deflate blocks that end on a byte, so that the parts of a stream can be made apart and joined. */
    static byte[] part(byte[] data, boolean last) {
        return searchPays(data) ? search(data, last) : Literals.deflate(data, last);
    }

    private static boolean searchPays(byte[] data) {
        if (data.length <= 4 * SAMPLE) {
            return true;
        }
        byte[] sample = new byte[SAMPLE];
        for (int i = 0; i < 4; i++) {
            System.arraycopy(data, data.length / 8 * (2 * i + 1), sample, i * SAMPLE / 4, SAMPLE / 4);
        }
        return search(sample, true).length < 0.8 * Literals.deflate(sample, true).length;
    }

    private static byte[] search(byte[] data, boolean last) {
        try (Deflater deflater = new Deflater(LEVEL, true)) {
            // No block is longer than its bytes stored as they are, under a header of five.
            byte[] out = new byte[data.length + data.length / 256 + 64];
            deflater.setInput(data);
            if (last) {
                deflater.finish();
            }
            return Arrays.copyOf(
                    out, deflater.deflate(out, 0, out.length, last ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH));
        }
    }
}
