package dev.whirl.cpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.Rect;
import dev.whirl.graph.Coding;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Unpack;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** Stored samples to and from tiles, one plane of a picture at a time. */
final class Packing {
    private final Picture picture;
    private final Format format;
    private final Layout layout;
    private final Plane plane;
    private final int index;
    private final int width;
    private final int stride;
    private final byte[] bytes;
    private final short[] shorts;
    private final float[] samples;

    private Packing(Picture picture, int index, Scratch scratch) {
        this.picture = picture;
        this.format = picture.format();
        this.layout = format.layout();
        this.plane = picture.plane(index);
        this.index = index;
        this.width = layout.planeWidth(index, picture.width());
        this.stride = layout.samplesPerPixel(index);
        this.bytes = scratch.bytes(width * stride);
        this.shorts = scratch.shorts(width * stride);
        this.samples = scratch.floats(width * stride);
    }

    /** Copies pixels, unless the two pictures are the same memory. */
    static void copy(Picture from, Picture to) {
        if (!from.planes().equals(to.planes())) {
            from.copyTo(to);
        }
    }

    /** Unpacks a picture that holds {@code rect} of the node's source. */
    static Tile unpack(Unpack node, Picture picture, Rect rect, Scratch scratch) {
        Layout layout = picture.layout();
        Tile tile = new Tile(rect, new float[layout.channels()][rect.height()][]);
        if (Words.suits(picture.format())) {
            Words rows = new Words(rect.width(), scratch);
            int[] words = scratch.ints(rect.width());
            for (int y = 0; y < rect.height(); y++) {
                rows.read(picture, y, words);
                for (int c = 0; c < layout.channels(); c++) {
                    tile.plane(c)[y] = scratch.floats(rect.width());
                    Loops.BEST.fromWords(words, Words.shiftOf(layout, c), tile.plane(c)[y], rect.width());
                }
            }
        } else {
            for (int p = 0; p < layout.planes(); p++) {
                new Packing(picture, p, scratch).unpackPlane(node.coding(), tile, scratch);
            }
        }
        for (int y = rect.y(); node.coding() == Coding.PREMULTIPLIED && y < rect.bottom(); y++) {
            float[][] row = tile.pixelRow(y);
            RowMath.premultiply(row, row, rect.width());
        }
        return tile;
    }

    private void unpackPlane(Coding coding, Tile tile, Scratch scratch) {
        int shiftX = layout.shiftX(index);
        int shiftY = layout.shiftY(index);
        boolean direct = stride == 1 && shiftX == 0;
        float scale = coding.scale(format);
        float bias = coding.bias(format, index);
        for (int y = 0; y < layout.planeHeight(index, picture.height()); y++) {
            float[] read = direct ? scratch.floats(width) : samples;
            readRow(y, read);
            if (scale != 1) {
                RowMath.scale(read, scale, bias, read, width * stride);
            }
            for (int c = 0; c < layout.channels(); c++) {
                if (layout.planeOf(c) == index) {
                    float[] row = direct ? read : scratch.floats(width << shiftX);
                    if (shiftX > 0) {
                        Loops.BEST.repeat(read, layout.offsetOf(c), stride, row, width);
                    } else if (!direct) {
                        gather(read, layout.offsetOf(c), row);
                    }
                    Arrays.fill(tile.plane(c), y << shiftY, Math.min((y + 1) << shiftY, picture.height()), row);
                }
            }
        }
    }

    private void gather(float[] from, int offset, float[] row) {
        for (int i = 0; i < width; i++) {
            row[i] = from[i * stride + offset];
        }
    }

    private void readRow(int y, float[] row) {
        int count = width * stride;
        switch (format.depth()) {
            case F32 -> MemorySegment.copy(plane.bytes(), JAVA_FLOAT_UNALIGNED, plane.row(y), row, 0, count);
            case U8 -> {
                MemorySegment.copy(plane.bytes(), JAVA_BYTE, plane.row(y), bytes, 0, count);
                Loops.BEST.fromBytes(bytes, row, count);
            }
            default -> {
                MemorySegment.copy(plane.bytes(), JAVA_SHORT_UNALIGNED, plane.row(y), shorts, 0, count);
                Loops.BEST.fromShorts(shorts, row, count);
            }
        }
    }

    /** Packs a tile into a picture of its size. */
    static void pack(Pack node, Tile source, Picture target, Scratch scratch) {
        Layout layout = target.layout();
        Rect rect = source.rect();
        Tile tile = node.coding() == Coding.PREMULTIPLIED ? unpremultiplied(source, scratch) : source;
        if (Words.suits(target.format())) {
            Words rows = new Words(rect.width(), scratch);
            int[] words = scratch.ints(rect.width());
            float[] padding = scratch.floats(rect.width());
            Arrays.fill(padding, 0, rect.width(), 255);
            float[][] byOffset = {padding, padding, padding, padding};
            for (int y = 0; y < rect.height(); y++) {
                for (int c = 0; c < layout.channels(); c++) {
                    byOffset[layout.offsetOf(c)] = tile.plane(c)[y];
                }
                Loops.BEST.toWords(byOffset, words, rect.width());
                rows.write(words, target, y);
            }
        } else {
            for (int p = 0; p < layout.planes(); p++) {
                new Packing(target, p, scratch).packPlane(node.coding(), tile, scratch);
            }
        }
    }

    private static Tile unpremultiplied(Tile source, Scratch scratch) {
        Rect rect = source.rect();
        Tile straight = scratch.tile(rect, source.channels());
        for (int y = rect.y(); y < rect.bottom(); y++) {
            RowMath.unpremultiply(source.pixelRow(y), straight.pixelRow(y), rect.width());
        }
        return straight;
    }

    private void packPlane(Coding coding, Tile tile, Scratch scratch) {
        int shiftY = layout.shiftY(index);
        float scale = coding.scale(format);
        float bias = coding.bias(format, index);
        float[] means = scratch.floats(width);
        float[] coded = scratch.floats(width * stride);
        Arrays.fill(samples, 0, width * stride, 255);
        for (int y = 0; y < layout.planeHeight(index, picture.height()); y++) {
            float[] row = samples;
            for (int c = 0; c < layout.channels(); c++) {
                if (layout.planeOf(c) == index) {
                    float[] values = tile.plane(c)[y << shiftY];
                    if (layout.shiftX(index) > 0) {
                        float[] below = tile.plane(c)[Math.min((y << shiftY) + shiftY, picture.height() - 1)];
                        meanOfBlocks(values, below, means);
                        values = means;
                    }
                    row = stride == 1 ? values : scatter(values, layout.offsetOf(c));
                }
            }
            if (scale != 1) {
                RowMath.unscale(row, scale, bias, coded, width * stride);
                row = coded;
            }
            writeRow(row, y);
        }
    }

    private void meanOfBlocks(float[] above, float[] below, float[] means) {
        Loops.BEST.meanOfBlocks(above, below, means, width);
        int last = picture.width() - 1;
        if (last % 2 == 0) {
            means[width - 1] = 0.5f * (above[last] + below[last]);
        }
    }

    private float[] scatter(float[] row, int offset) {
        for (int i = 0; i < width; i++) {
            samples[i * stride + offset] = row[i];
        }
        return samples;
    }

    private void writeRow(float[] row, int y) {
        int count = width * stride;
        Depth depth = format.depth();
        switch (depth) {
            case F32 -> MemorySegment.copy(row, 0, plane.bytes(), JAVA_FLOAT_UNALIGNED, plane.row(y), count);
            case U8 -> {
                Loops.BEST.toBytes(row, bytes, count);
                MemorySegment.copy(bytes, 0, plane.bytes(), JAVA_BYTE, plane.row(y), count);
            }
            default -> {
                Loops.BEST.toShorts(row, depth.white(), shorts, count);
                MemorySegment.copy(shorts, 0, plane.bytes(), JAVA_SHORT_UNALIGNED, plane.row(y), count);
            }
        }
    }
}
