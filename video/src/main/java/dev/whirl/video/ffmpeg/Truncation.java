package dev.whirl.video.ffmpeg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.whirl.video.flow.Container;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Set;

/** Finds out whether a file is complete, since FFmpeg often takes an early end for the real one. */
final class Truncation {
    private static final int SEGMENT = 0x18538067;
    private static final long UNKNOWN = -1;
    private static final Set<String> VITAL_BOXES = Set.of("moov", "moof", "mdat");

    private Truncation() {}

    /** Whether a file is shorter than its headers claim. A live recording claims nothing. */
    static boolean isCutShort(Path file, Container container) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            return container == Container.MP4 ? endsInBox(in) : endsInSegment(in);
        } catch (EOFException e) {
            return true;
        }
    }

    /** Other boxes do not count, since some cameras append data that only looks like one. */
    private static boolean endsInBox(RandomAccessFile in) throws IOException {
        long length = in.length();
        ByteBuffer head = ByteBuffer.allocate(8);
        for (long start = 0; start <= length - head.capacity(); ) {
            in.seek(start);
            in.readFully(head.array());
            long size = head.getInt(0) == 1 ? in.readLong() : Integer.toUnsignedLong(head.getInt(0));
            if (size < head.capacity() || size > length - start) {
                return size > length - start && VITAL_BOXES.contains(new String(head.array(), 4, 4, ISO_8859_1));
            }
            start += size;
        }
        return false;
    }

    private static boolean endsInSegment(RandomAccessFile in) throws IOException {
        in.seek(Integer.BYTES);
        long header = size(in);
        in.seek(in.getFilePointer() + Math.clamp(header, 0, in.length()));
        return in.readInt() == SEGMENT && size(in) > in.length() - in.getFilePointer();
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
