package dev.whirl.io.jpeg;

import java.io.EOFException;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads a JPEG held in an array: its markers, and the runs of coded bits between them, which it unstuffs in place. */
final class Bits {
    /** Spare bytes after the file, so that a block which runs past its end is noticed after it, not in it. */
    static final int SLACK = 4096;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    /** Some cameras pad a run with a few bytes; more than this means that the decoder lost its place. */
    private static final int MAX_PADDING = 16;

    /** The next bit to read, counted from the start of the array. */
    long position;

    private final byte[] data;
    private final int length;
    private int next;
    private int runEnd;

    Bits(byte[] data) {
        this.data = data;
        this.length = data.length - SLACK;
    }

    /** At least 57 bits from a position, at the top of a long. */
    long peek(long at) {
        return (long) LONGS.get(data, (int) (at >>> 3)) << (at & 7);
    }

    /** The next {@code count} bits, from 0 to 31 of them. */
    int take(int count) {
        int bits = (int) (peek(position) >>> 1 >>> (63 - count));
        position += count;
        return bits;
    }

    /** The next marker, or -1 at the end of the file. */
    int marker() {
        for (; next + 1 < length; next++) {
            if (data[next] == -1 && data[next + 1] != -1 && data[next + 1] != 0) {
                next += 2;
                return data[next - 1] & 255;
            }
        }
        return -1;
    }

    /** The data of the segment whose marker was just read. */
    ByteBuffer segment() throws IOException {
        int size = (data[next] & 255) << 8 | (data[next + 1] & 255);
        if (size < 2 || size > length - next) {
            throw new EOFException();
        }
        next += size;
        return ByteBuffer.wrap(data).slice(next - size + 2, size - 2);
    }

    /** Starts on the coded bits that reach to the next marker. */
    void beginRun() {
        position = 8L * next;
        runEnd = next;
        while (true) {
            int stop = nextFf(next);
            System.arraycopy(data, next, data, runEnd, stop - next);
            runEnd += stop - next;
            next = stop;
            if (stop + 1 >= length || data[stop + 1] != 0) {
                return;
            }
            data[runEnd++] = -1;
            next += 2;
        }
    }

    private int nextFf(int from) {
        int at = from;
        while (at < length && data[at] != -1) {
            at++;
        }
        return at;
    }

    /** Throws if more bits have been read than the run has. */
    void checkOverrun() throws IOException {
        if (position > 8L * runEnd) {
            throw next + 1 >= length ? new EOFException() : new IOException("its coded data run out");
        }
    }

    /** Throws unless the run has been read to its end, but for padding. */
    void endRun() throws IOException {
        checkOverrun();
        for (int at = (int) (position >>> 3) + MAX_PADDING; at < runEnd && next + 1 < length; at++) {
            if (data[at] != 0) {
                throw new IOException("it has coded data left over");
            }
        }
    }
}
