package dev.whirl.io;

import dev.whirl.Depth;
import dev.whirl.Picture;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** TIFF: for each page its directory, then its strips, deflated on all cores. */
final class TiffEncoder {
    private static final int STRIP_BYTES = 1 << 18;
    private static final long MAX_BYTES = 0xffff_ffffL;

    private static final int WIDTH = 256;
    private static final int HEIGHT = 257;
    private static final int BITS_PER_SAMPLE = 258;
    private static final int COMPRESSION = 259;
    private static final int PHOTOMETRIC = 262;
    private static final int SAMPLES_PER_PIXEL = 277;
    private static final int ROWS_PER_STRIP = 278;
    private static final int PLANAR_CONFIGURATION = 284;
    private static final int PREDICTOR = 317;
    private static final int EXTRA_SAMPLES = 338;
    private static final int SAMPLE_FORMAT = 339;

    private TiffEncoder() {}

    static void write(Frames frames, OutputStream out) throws IOException {
        out.write(ByteBuffer.allocate(8).putLong(Ifd.HEADER).array());
        for (long offset = 8; frames.hasNext(); ) {
            offset = writePage(frames.next().picture(), !frames.hasNext(), offset, out);
        }
    }

    /** Returns where the next page starts. */
    private static long writePage(Picture picture, boolean last, long offset, OutputStream out) throws IOException {
        int rows = Math.min(picture.height(), Math.ceilDiv(STRIP_BYTES, Rows.bytes(picture)));
        List<byte[]> strips = new ArrayList<>();
        Rows.encode(
                picture.height(), rows, (top, bottom) -> Deflate.stream(predict(picture, top, bottom)), strips::add);

        Ifd ifd = describe(picture);
        int[] starts = new int[strips.size()];
        ifd.putLongs(ROWS_PER_STRIP, rows);
        ifd.putLongs(
                Ifd.STRIP_BYTES, strips.stream().mapToInt(strip -> strip.length).toArray());
        ifd.putLongs(Ifd.STRIP_OFFSETS, starts); // Sets the size of the directory, on which they depend.
        long end = offset + ifd.size();
        for (int i = 0; i < starts.length; i++) {
            starts[i] = (int) end;
            end += strips.get(i).length;
        }
        if (end >= MAX_BYTES) {
            throw new IOException("a TIFF cannot be larger than 4 GB; write fewer pages, or PNG");
        }
        ifd.putLongs(Ifd.STRIP_OFFSETS, starts);
        int padding = last ? 0 : (int) (end & 1);
        out.write(ifd.encode(offset, last ? 0 : end + padding));
        for (byte[] strip : strips) {
            out.write(strip);
        }
        out.write(new byte[padding]);
        return end + padding;
    }

    private static Ifd describe(Picture picture) {
        Ifd ifd = Tags.directory(picture.metadata());
        int channels = picture.layout().channels();
        boolean floats = picture.format().depth() == Depth.F32;
        ifd.putLongs(WIDTH, picture.width());
        ifd.putLongs(HEIGHT, picture.height());
        ifd.putShorts(BITS_PER_SAMPLE, repeat(picture.format().depth().bits(), channels));
        ifd.putShorts(COMPRESSION, 8); // Deflate.
        ifd.putShorts(PHOTOMETRIC, picture.layout().isGray() ? 1 : 2);
        ifd.putShorts(SAMPLES_PER_PIXEL, channels);
        ifd.putShorts(PLANAR_CONFIGURATION, 1); // Interleaved.
        ifd.putShorts(PREDICTOR, floats ? 1 : 2); // None, or the pixel to the left.
        ifd.putShorts(SAMPLE_FORMAT, repeat(floats ? 3 : 1, channels));
        if (picture.layout().hasAlpha()) {
            ifd.putShorts(EXTRA_SAMPLES, 2); // Straight alpha.
        }
        if (picture.metadata().profile() != null) {
            ifd.putBytes(Ifd.ICC_PROFILE, picture.metadata().profile().getData());
        }
        return ifd;
    }

    private static int[] repeat(int value, int count) {
        int[] values = new int[count];
        Arrays.fill(values, value);
        return values;
    }

    private static byte[] predict(Picture picture, int top, int bottom) {
        int length = Rows.bytes(picture);
        int pixel = length / picture.width();
        byte[] strip = new byte[length * (bottom - top)];
        ByteBuffer words = ByteBuffer.wrap(strip);
        for (int y = top, at = 0; y < bottom; y++, at += length) {
            Rows.copy(picture, y, strip, at);
            if (picture.format().depth() == Depth.U8) {
                for (int i = at + length - 1; i >= at + pixel; i--) {
                    strip[i] -= strip[i - pixel];
                }
            } else if (picture.format().depth() == Depth.U16) {
                for (int i = at + length - 2; i >= at + pixel; i -= 2) {
                    words.putShort(i, (short) (words.getShort(i) - words.getShort(i - pixel)));
                }
            }
        }
        return strip;
    }
}
