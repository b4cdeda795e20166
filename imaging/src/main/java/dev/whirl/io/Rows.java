package dev.whirl.io;

import dev.whirl.Picture;
import dev.whirl.engine.Workers;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** A picture's rows as files store them, big-endian, and strips of them encoded on all cores. */
final class Rows {
    private static final int THREADS = Runtime.getRuntime().availableProcessors();

    private Rows() {}

    /** Encodes the rows from {@code top} up to {@code bottom}. */
    interface StripEncoder<T> {
        T encode(int top, int bottom);
    }

    /** Takes the encoded strips in order. */
    interface StripWriter<T> {
        void write(T strip) throws IOException;
    }

    /** The bytes in one row. */
    static int bytes(Picture picture) {
        return (int) picture.format().rowBytes(0, picture.width());
    }

    /** Copies a row to {@code offset} of an array. */
    static void copy(Picture picture, int y, byte[] into, int offset) {
        swap(picture, picture.plane(0).bytes(), picture.plane(0).row(y), MemorySegment.ofArray(into), offset);
    }

    /** Copies a row from {@code offset} of an array. */
    static void store(byte[] from, int offset, Picture picture, int y) {
        swap(
                picture,
                MemorySegment.ofArray(from),
                offset,
                picture.plane(0).bytes(),
                picture.plane(0).row(y));
    }

    /** Between native and big-endian order, which is the same step either way. */
    private static void swap(Picture picture, MemorySegment from, long start, MemorySegment to, long offset) {
        int size = picture.format().depth().bytes();
        if (size == 1) {
            MemorySegment.copy(from, start, to, offset, bytes(picture));
        } else {
            ValueLayout sample = size == 2 ? ValueLayout.JAVA_SHORT_UNALIGNED : ValueLayout.JAVA_INT_UNALIGNED;
            MemorySegment.copy(
                    from, sample, start, to, sample.withOrder(ByteOrder.BIG_ENDIAN), offset, bytes(picture) / size);
        }
    }

    /** Encodes strips of so many rows, a few for each core at a time, so that the whole file is never in memory. */
    static <T> void encode(int height, int rows, StripEncoder<T> encoder, StripWriter<T> writer) throws IOException {
        int round = 16 * THREADS;
        int strips = Math.ceilDiv(height, rows);
        for (int done = 0; done < strips; done += round) {
            int first = done;
            AtomicReferenceArray<T> encoded = new AtomicReferenceArray<>(Math.min(round, strips - done));
            Workers.run(encoded.length(), THREADS, i -> {
                int top = (first + i) * rows;
                encoded.set(i, encoder.encode(top, Math.min(height, top + rows)));
            });
            for (int i = 0; i < encoded.length(); i++) {
                writer.write(encoded.get(i));
            }
        }
    }
}
