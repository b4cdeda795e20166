package dev.whirl.io;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * Reduces a picture to 256 colours. One with no more than that keeps them exactly. Otherwise the box of colours with the
 * most squared error is split at its mean until there are enough, and each box becomes its mean.
 */
final class Palette {
    private static final int CELL_BITS = 6;

    /** The distinct colours, or the occupied cells of a coarser cube: for each, the sums of R, G and B and a count. */
    private final long[] sums;

    private final int[] order;

    private record Box(int from, int to, int axis, double mean, double error) {}

    private Palette(int cells) {
        sums = new long[4 * cells];
        order = new int[cells];
        Arrays.setAll(order, cell -> cell);
    }

    /** A picture as an indexed image. Alpha below a half becomes the transparent colour, and the rest opaque. */
    static BufferedImage index(Picture picture) {
        Picture rgba = picture.convert(Format.of(Layout.RGBA));
        int width = rgba.width();
        int[] colors = new int[width * rgba.height()];
        byte[] row = new byte[4 * width];
        boolean transparent = false;
        for (int y = 0, at = 0; y < rgba.height(); y++) {
            Rows.copy(rgba, y, row, 0);
            for (int i = 0; i < row.length; i += 4) {
                transparent |= row[i + 3] >= 0;
                colors[at++] =
                        row[i + 3] >= 0 ? -1 : (row[i] & 255) << 16 | (row[i + 1] & 255) << 8 | (row[i + 2] & 255);
            }
        }
        int room = transparent ? 255 : 256;
        int[] cells = new int[colors.length];
        int count = number(colors, cells, 8, 4096);
        count = count >= 0 ? count : number(colors, cells, CELL_BITS, 1 << (3 * CELL_BITS));

        Palette palette = new Palette(count);
        for (int i = 0; i < colors.length; i++) {
            if (colors[i] >= 0) {
                palette.add(cells[i], colors[i]);
            }
        }
        int[] table = new int[256];
        byte[] indexOfCell = palette.reduce(room, table);
        IndexColorModel model =
                new IndexColorModel(8, 256, table, 0, false, transparent ? room : -1, DataBuffer.TYPE_BYTE);
        BufferedImage image = new BufferedImage(width, rgba.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indexes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < colors.length; i++) {
            indexes[i] = colors[i] < 0 ? (byte) room : indexOfCell[cells[i]];
        }
        return image;
    }

    /** Numbers the colours that differ in their top bits; returns how many there are, or -1 if more than {@code most}. */
    private static int number(int[] colors, int[] cells, int bits, int most) {
        int mask = (0xff00 >> bits & 255) * 0x010101;
        int[] keys = new int[2 * most];
        int[] numbers = new int[2 * most];
        int shift = Integer.numberOfLeadingZeros(most);
        int count = 0;
        for (int i = 0; i < colors.length; i++) {
            if (colors[i] < 0) {
                continue;
            }
            int key = (colors[i] & mask) + 1;
            int slot = (key * 0x9e3779b1) >>> shift;
            while (keys[slot] != key && keys[slot] != 0) {
                slot = (slot + 1) & (keys.length - 1);
            }
            if (keys[slot] == 0) {
                if (count == most) {
                    return -1;
                }
                keys[slot] = key;
                numbers[slot] = count++;
            }
            cells[i] = numbers[slot];
        }
        return count;
    }

    private void add(int cell, int color) {
        sums[4 * cell] += color >> 16;
        sums[4 * cell + 1] += (color >> 8) & 255;
        sums[4 * cell + 2] += color & 255;
        sums[4 * cell + 3]++;
    }

    /** Fills the table, and returns each cell's index in it. */
    private byte[] reduce(int room, int[] table) {
        byte[] indexOfCell = new byte[order.length];
        PriorityQueue<Box> boxes =
                new PriorityQueue<>(Comparator.comparingDouble(Box::error).reversed());
        if (order.length > 0) {
            boxes.add(box(0, order.length));
        }
        while (boxes.size() < Math.min(room, order.length)) {
            Box widest = boxes.remove();
            int middle = partition(widest);
            boxes.add(box(widest.from(), middle));
            boxes.add(box(middle, widest.to()));
        }
        int index = 0;
        for (Box box : boxes) {
            for (int axis = 0; axis < 3; axis++) {
                table[index] = table[index] << 8 | (int) Math.round(mean(box.from(), box.to(), axis));
            }
            for (int i = box.from(); i < box.to(); i++) {
                indexOfCell[order[i]] = (byte) index;
            }
            index++;
        }
        return indexOfCell;
    }

    private Box box(int from, int to) {
        Box widest = new Box(from, to, 0, 0, -1);
        for (int axis = 0; axis < 3 && to - from > 1; axis++) {
            double mean = mean(from, to, axis);
            double error = 0;
            for (int i = from; i < to; i++) {
                double off = level(order[i], axis) - mean;
                error += off * off * sums[4 * order[i] + 3];
            }
            widest = error > widest.error() ? new Box(from, to, axis, mean, error) : widest;
        }
        return widest;
    }

    private int partition(Box box) {
        int middle = box.from();
        for (int i = box.from(); i < box.to(); i++) {
            int cell = order[i];
            if (level(cell, box.axis()) < box.mean()) {
                order[i] = order[middle];
                order[middle++] = cell;
            }
        }
        return Math.clamp(middle, box.from() + 1, box.to() - 1);
    }

    private double level(int cell, int axis) {
        return (double) sums[4 * cell + axis] / sums[4 * cell + 3];
    }

    private double mean(int from, int to, int axis) {
        long sum = 0;
        long count = 0;
        for (int i = from; i < to; i++) {
            sum += sums[4 * order[i] + axis];
            count += sums[4 * order[i] + 3];
        }
        return (double) sum / count;
    }
}
