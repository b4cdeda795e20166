package dev.whirl.video.ffmpeg;

import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/** Finds out whether a Matroska file is complete, since FFmpeg takes an early end for the real one. */
final class Matroska {
    private static final int SEGMENT = 0x18538067;
    private static final long UNKNOWN = -1;

    private Matroska() {}

    /** Whether the file is shorter than its segment claims. A live recording claims nothing. */
    static boolean isCutShort(Path file) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            in.seek(Integer.BYTES);
            long header = size(in);
            in.seek(in.getFilePointer() + Math.max(0, header));
            return in.readInt() == SEGMENT && size(in) > in.length() - in.getFilePointer();
        } catch (EOFException e) {
            return true;
        }
    }

    /** Reads an EBML size: its leading zeros count the bytes that follow, and all ones means unknown. */
    private static long size(RandomAccessFile in) throws IOException {
        int first = in.readUnsignedByte();
        int following = Integer.numberOfLeadingZeros(first | 1) - 24;
        long size = first & (0x7f >> following);
        for (int i = 0; i < following; i++) {
            size = size << 8 | in.readUnsignedByte();
        }
        return size == (1L << (7 * (following + 1))) - 1 ? UNKNOWN : size;
    }
}
