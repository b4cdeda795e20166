package dev.whirl.io.jpeg;

import dev.whirl.Picture;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.imageio.plugins.jpeg.JPEGQTable;

/**
 * Codes an 8-bit grey or RGB picture as baseline JPEG. Each row of MCUs ends in a restart marker, so that rows can be
 * coded on any thread.
 */
public final class Compressor {
    /** From this quality up, chroma keeps its full resolution; below it, half each way. */
    private static final int FULL_CHROMA = 95;

    private final Picture picture;
    private final int channels;

    /** The luma blocks along each side of an MCU. */
    private final int side;

    private final int[][] steps;

    /** At a quality from 1 to 100, on the scale that libjpeg made usual. */
    public Compressor(Picture picture, int quality) {
        this.picture = picture;
        this.channels = picture.layout().channels();
        this.side = channels == 3 && quality < FULL_CHROMA ? 2 : 1;
        this.steps = new int[][] {JPEGQTable.K1Luminance.getTable(), JPEGQTable.K2Chrominance.getTable()};
        int percent = quality < 50 ? 5000 / quality : 200 - 2 * quality;
        for (int table = 0; table < 2; table++) {
            for (int i = 0; i < 64; i++) {
                steps[table][i] = Math.clamp((steps[table][i] * percent + 50) / 100, 1, 255);
            }
        }
    }

    /** The rows of pixels in a row of MCUs. */
    public int mcuRows() {
        return 8 * side;
    }

    /** Writes the segments that come between the metadata and the coded data. */
    public void writeHeader(OutputStream out) throws IOException {
        for (int table = 0; table < Math.min(2, channels); table++) {
            ByteBuffer zigzag = ByteBuffer.allocate(65).put((byte) table);
            for (int index : Dct.ZIGZAG) {
                zigzag.put((byte) steps[table][index]);
            }
            Markers.write(out, Markers.QUANTISATION, "", zigzag.array());
        }
        ByteBuffer frame = ByteBuffer.allocate(6 + 3 * channels).put((byte) 8);
        frame.putChar((char) picture.height()).putChar((char) picture.width()).put((byte) channels);
        ByteBuffer scan = ByteBuffer.allocate(4 + 2 * channels).put((byte) channels);
        for (int c = 0; c < channels; c++) {
            frame.put((byte) (c + 1)).put((byte) (c == 0 ? 0x11 * side : 0x11)).put((byte) Math.min(c, 1));
            scan.put((byte) (c + 1)).put((byte) (0x11 * Math.min(c, 1)));
        }
        Markers.write(out, Markers.BASELINE, "", frame.array());
        for (int i = 0; i < 2 * Math.min(2, channels); i++) {
            Markers.write(
                    out, Markers.HUFFMAN, Character.toString((i % 2) << 4 | i / 2), Huffman.STANDARD[i].definition());
        }
        Markers.write(
                out,
                Markers.RESTART_INTERVAL,
                "",
                ByteBuffer.allocate(2).putChar((char) mcusAcross()).array());
        Markers.write(out, Markers.SCAN, "", scan.put((byte) 0).put((byte) 63).array());
    }

    private int mcusAcross() {
        return Math.ceilDiv(picture.width(), mcuRows());
    }

    /** The coded data of whole rows of MCUs, with their markers; the picture's last row ends the file. */
    public byte[] encode(int top, int bottom) {
        // The rows of luma blocks, then Cb's and Cr's.
        BlockRow[] rows = new BlockRow[side + channels - 1];
        Arrays.setAll(
                rows, i -> i < side ? new BlockRow(0, side * mcusAcross()) : new BlockRow(i - side + 1, mcusAcross()));
        BlockWriter writer = new BlockWriter();
        for (int y = top; y < bottom; y += mcuRows()) {
            load(y, rows);
            for (BlockRow row : rows) {
                row.quantise(steps[Math.min(1, row.component)]);
            }
            code(rows, writer);
            writer.endRun(y + mcuRows() >= picture.height() ? Markers.END : Markers.RESTART + y / mcuRows() % 8);
        }
        return writer.toByteArray();
    }

    private void code(BlockRow[] rows, BlockWriter writer) {
        for (int mcu = 0, mcus = mcusAcross(); mcu < mcus; mcu++) {
            for (BlockRow row : rows) {
                int across = row.component == 0 ? side : 1;
                for (int block = mcu * across; block < (mcu + 1) * across; block++) {
                    writer.write(row, block);
                }
            }
        }
    }

    /** A row of MCUs as Y, Cb and Cr about zero; past the picture's edges, its last pixels repeat. */
    private void load(int top, BlockRow[] blocks) {
        int width = mcusAcross() * mcuRows();
        byte[] row = new byte[width * channels + 1];
        int[][] pixels = new int[side][width];
        int length = picture.width() * channels;
        for (int y = 0; y < mcuRows(); y++) {
            long start = picture.plane(0).row(Math.min(top + y, picture.height() - 1));
            MemorySegment.copy(picture.plane(0).bytes(), ValueLayout.JAVA_BYTE, start, row, 0, length);
            for (int i = length; i < row.length; i++) {
                row[i] = row[i - channels];
            }
            if (channels == 1) {
                gray(row, blocks[0].samples(y));
                continue;
            }
            int[] latest = pixels[y % side];
            gather(row, latest);
            luma(latest, blocks[y / 8].samples(y % 8));
            space(latest);
            if (y % side == side - 1) {
                chroma(pixels[0], latest, side, blocks[side].samples(y / side), blocks[side + 1].samples(y / side));
            }
        }
    }

    private static void gray(byte[] row, float[] out) {
        for (int x = 0; x < out.length; x++) {
            out[x] = (row[x] & 255) - 128;
        }
    }

    private static void gather(byte[] row, int[] pixels) {
        for (int x = 0; x < pixels.length; x++) {
            pixels[x] = (int) Colors.PIXEL.get(row, 3 * x);
        }
    }

    private static void luma(int[] pixels, float[] out) {
        int red = Math.round(65536 * Colors.RED);
        int blue = Math.round(65536 * Colors.BLUE);
        for (int x = 0; x < out.length; x++) {
            int pixel = pixels[x];
            int sum = red * (pixel & 255) + (65536 - red - blue) * ((pixel >> 8) & 255) + blue * ((pixel >> 16) & 255);
            out[x] = (sum - (128 << 16)) * 0x1p-16f;
        }
    }

    /** From the four corners of each square of {@code side} pixels. It spoils the upper row. */
    private static void chroma(int[] upper, int[] lower, int side, float[] cb, float[] cr) {
        addCorners(upper, lower, side, cb.length);
        for (int x = 0; x < cb.length; x++) {
            float red = upper[x] & 1023;
            float blue = upper[x] >> 20;
            float luma = Colors.RED * red + Colors.GREEN * ((upper[x] >> 10) & 1023) + Colors.BLUE * blue;
            cb[x] = (blue - luma) * (1 / (8 * (1 - Colors.BLUE)));
            cr[x] = (red - luma) * (1 / (8 * (1 - Colors.RED)));
        }
    }

    /** Gives each colour ten bits, so that four pixels can be added at once. */
    private static void space(int[] pixels) {
        for (int x = 0; x < pixels.length; x++) {
            int pixel = pixels[x];
            pixels[x] = (pixel & 0xff) | (pixel & 0xff00) << 2 | (pixel & 0xff0000) << 4;
        }
    }

    private static void addCorners(int[] upper, int[] lower, int side, int count) {
        int right = side - 1;
        for (int x = 0, i = 0; x < count; x++, i += side) {
            upper[x] = upper[i] + upper[i + right] + lower[i] + lower[i + right];
        }
    }
}
