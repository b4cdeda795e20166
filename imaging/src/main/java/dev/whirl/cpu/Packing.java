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
        if (Loops.BEST.hasVectors() && picture.format().depth() == Depth.U8) {
            VectorPacking.unpack(picture, tile, scratch);
        } else if (Words.suits(picture.format())) {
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
        if (Loops.BEST.hasVectors() && target.format().depth() == Depth.U8) {
            for (int p = 0; p < layout.planes(); p++) {
                packBytes(tile, target, p, scratch);
            }
        } else if (Words.suits(target.format())) {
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

    private static void packBytes(Tile tile, Picture target, int plane, Scratch scratch) {
        Layout layout = target.layout();
        ByteRows out = new ByteRows(target, plane, scratch);
        int n = layout.planeWidth(plane, target.width());
        int[] channels = new int[(plane + 1 < layout.planes() ? plane + 1 : layout.channels()) - plane];
        for (int c = plane; c < plane + channels.length; c++) {
            channels[layout.offsetOf(c)] = c;
        }
        float[][] means = scratch.rows(layout.shiftX(plane) * channels.length, n);
        float[][] rows = new float[channels.length][];
        for (int y = 0; y < out.height(); y++) {
            for (int k = 0; k < rows.length; k++) {
                rows[k] = means.length == 0
                        ? tile.plane(channels[k])[y]
                        : meanOfBlocks(tile, channels[k], y, layout, means[k]);
            }
            VectorPacking.pack(rows, layout.samplesPerPixel(plane), out.begin(y), n);
            out.finish(y);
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
        float scale = coding.scale(format);
        float bias = coding.bias(format, index);
        float[] means = scratch.floats(width);
        float[] coded = scratch.floats(width * stride);
        Arrays.fill(samples, 0, width * stride, 255);
        for (int y = 0; y < layout.planeHeight(index, picture.height()); y++) {
            float[] row = samples;
            for (int c = 0; c < layout.channels(); c++) {
                if (layout.planeOf(c) == index) {
                    float[] values =
                            layout.shiftX(index) > 0 ? meanOfBlocks(tile, c, y, layout, means) : tile.plane(c)[y];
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

    /** Fills {@code means} with row {@code y} of a subsampled channel, and returns it. */
    private static float[] meanOfBlocks(Tile tile, int channel, int y, Layout layout, float[] means) {
        int shiftY = layout.shiftY(1);
        float[] above = tile.plane(channel)[y << shiftY];
        float[] below =
                tile.plane(channel)[Math.min((y << shiftY) + shiftY, tile.rect().height() - 1)];
        int last = tile.rect().width() - 1;
        Loops.BEST.meanOfBlocks(above, below, means, last / 2 + 1);
        if (last % 2 == 0) {
            means[last / 2] = 0.5f * (above[last] + below[last]);
        }
        return means;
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
