package dev.whirl.io;

import dev.whirl.Picture;
import dev.whirl.engine.Workers;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** PNG's row filters, which predict each byte from those to its left and above. Each row has a pixel of zeros before it. */
final class PngRows {
    private static final byte NONE = 0;
    private static final byte SUB = 1;
    private static final byte UP = 2;
    private static final byte AVERAGE = 3;
    private static final byte PAETH = 4;

    private PngRows() {}

    /** Rows with the Paeth filter, each after the byte that names it. */
    static byte[] filter(Picture picture, int top, int bottom) {
        int length = Rows.bytes(picture);
        int pixel = length / picture.width();
        byte[] filtered = new byte[(length + 1) * (bottom - top)];
        byte[][] rows = new byte[2][pixel + length];
        if (top > 0) {
            Rows.copy(picture, top - 1, rows[(top - 1) & 1], pixel);
        }
        for (int y = top, at = 0; y < bottom; y++, at += length + 1) {
            Rows.copy(picture, y, rows[y & 1], pixel);
            filtered[at] = PAETH;
            subtractPaeth(rows[y & 1], rows[~y & 1], pixel, filtered, at + 1);
        }
        return filtered;
    }

    private static void subtractPaeth(byte[] row, byte[] above, int pixel, byte[] out, int at) {
        for (int i = 0; i < row.length - pixel; i++) {
            out[at + i] = (byte) (row[i + pixel] - paeth(row[i] & 255, above[i + pixel] & 255, above[i] & 255));
        }
    }

    /**
     * Whichever of the three is nearest to left + up - corner. That is the larger of left and up where the corner is well
     * below them, the smaller where it is well above, and otherwise the corner. It has no branch for noise to mispredict.
     */
    private static int paeth(int left, int up, int corner) {
        int low = Math.min(left, up);
        int high = Math.max(left, up);
        int threshold = 3 * corner - up - left;
        int inner = low ^ ((low ^ corner) & ((threshold - high) >> 31));
        return high ^ ((high ^ inner) & ((low - threshold) >> 31));
    }

    /** Fills a picture from inflated rows. */
    static void unfilter(InputStream in, Picture picture) throws IOException {
        int length = Rows.bytes(picture);
        int pixel = length / picture.width();
        byte[][] rows = new byte[2][pixel + length];
        for (int y = 0; y < picture.height(); y++) {
            Workers.checkInterrupt(Thread.currentThread());
            byte[] row = rows[y & 1];
            byte[] above = rows[~y & 1];
            if (in.readNBytes(row, pixel - 1, length + 1) <= length) {
                throw new EOFException();
            }
            byte filter = row[pixel - 1];
            row[pixel - 1] = 0;
            switch (filter) {
                case NONE -> {}
                case SUB -> addLeft(row, pixel);
                case UP -> addAbove(row, above);
                case AVERAGE -> addAverage(row, above, pixel);
                case PAETH -> addPaeth(row, above, pixel);
                default -> throw new IOException("a row has the unknown filter " + filter);
            }
            Rows.store(row, pixel, picture, y);
        }
    }

    private static void addLeft(byte[] row, int pixel) {
        for (int i = pixel; i < row.length; i++) {
            row[i] += row[i - pixel];
        }
    }

    private static void addAbove(byte[] row, byte[] above) {
        for (int i = 0; i < row.length; i++) {
            row[i] += above[i];
        }
    }

    private static void addAverage(byte[] row, byte[] above, int pixel) {
        for (int i = pixel; i < row.length; i++) {
            row[i] += (byte) (((row[i - pixel] & 255) + (above[i] & 255)) >> 1);
        }
    }

    private static void addPaeth(byte[] row, byte[] above, int pixel) {
        for (int i = pixel; i < row.length; i++) {
            row[i] += (byte) paeth(row[i - pixel] & 255, above[i] & 255, above[i - pixel] & 255);
        }
    }
}
