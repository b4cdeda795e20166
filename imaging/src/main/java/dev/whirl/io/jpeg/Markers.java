package dev.whirl.io.jpeg;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The second bytes of JPEG's markers, and the segments that they start. */
public final class Markers {
    public static final int BASELINE = 0xc0;
    public static final int PROGRESSIVE = 0xc2;
    public static final int LOSSLESS = 0xc3;
    public static final int START = 0xd8;
    public static final int SCAN = 0xda;
    public static final int APP0 = 0xe0;
    public static final int APP1 = 0xe1;
    public static final int APP2 = 0xe2;
    public static final int APP13 = 0xed;

    /** The most data in one segment. */
    public static final int MAX_SEGMENT = 0xffff - 2;

    static final int HUFFMAN = 0xc4;
    static final int RESTART = 0xd0;
    static final int END = 0xd9;
    static final int QUANTISATION = 0xdb;
    static final int RESTART_INTERVAL = 0xdd;
    static final int ADOBE = 0xee;

    private Markers() {}

    /** Whether a marker starts a frame, of any coding process. */
    public static boolean isFrame(int marker) {
        return (marker & 0xf0) == BASELINE && marker != HUFFMAN && marker != 0xc8 && marker != 0xcc;
    }

    /** Writes a segment: an identifier, which may be empty, then data. */
    public static void write(OutputStream out, int marker, String identifier, byte[] data) throws IOException {
        int length = identifier.length() + data.length;
        if (length > MAX_SEGMENT) {
            throw new IOException("the metadata is too large for a JPEG; write PNG or TIFF");
        }
        out.write(ByteBuffer.allocate(4)
                .putChar((char) (0xff00 | marker))
                .putChar((char) (length + 2))
                .array());
        out.write(identifier.getBytes(StandardCharsets.US_ASCII));
        out.write(data);
    }
}
