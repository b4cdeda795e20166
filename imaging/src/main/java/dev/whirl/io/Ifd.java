package dev.whirl.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * An image file directory, the table of tagged values that TIFF and EXIF are made of. Values stay as their bytes, so
 * they are written back as they were read; all are held and written big-endian.
 */
final class Ifd {
    static final int SUBFILE_TYPE = 254;
    static final int ORIENTATION = 274;
    static final int STRIP_OFFSETS = 273;
    static final int STRIP_BYTES = 279;
    static final int X_RESOLUTION = 282;
    static final int Y_RESOLUTION = 283;
    static final int RESOLUTION_UNIT = 296;
    static final int COPYRIGHT = 33432;
    static final int EXIF = 34665;
    static final int ICC_PROFILE = 34675;
    static final int GPS = 34853;

    /** The start of a big-endian TIFF whose first directory follows at once. */
    static final long HEADER = 0x4d4d002a_00000008L;

    private static final int ASCII = 2;
    private static final int SHORT = 3;
    private static final int LONG = 4;
    private static final int RATIONAL = 5;
    private static final int UNDEFINED = 7;
    private static final int SIGNED_RATIONAL = 10;
    private static final int[] TYPE_BYTES = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4};

    private final TreeMap<Integer, Value> values = new TreeMap<>();
    private final TreeMap<Integer, Ifd> children = new TreeMap<>();
    private long next;

    @SuppressWarnings("ArrayRecordComponent")
    private record Value(int type, byte[] bytes) {}

    /** Reads a TIFF header, which sets the byte order, and returns where the first directory is. */
    static long first(Source tiff) throws IOException {
        tiff.seek(0);
        tiff.setByteOrder(tiff.readByte() == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        tiff.seek(4);
        return tiff.readUnsignedInt();
    }

    /** The first directory of an EXIF block; empty if that cannot be read, as it often cannot in sound pictures. */
    static Ifd ofExif(byte[] block) {
        int skip = block.length > 6 && block[0] == 'E' ? 6 : 0;
        try (Source tiff = Source.of(new ByteArrayInputStream(block, skip, block.length - skip))) {
            return read(tiff, first(tiff), tag -> true);
        } catch (IOException e) {
            return new Ifd();
        }
    }

    /** Reads the wanted tags of a directory, and its EXIF and GPS directories if those are wanted. */
    static Ifd read(Source tiff, long offset, IntPredicate wanted) throws IOException {
        Ifd ifd = new Ifd();
        tiff.seek(offset);
        int count = tiff.readUnsignedShort();
        ByteBuffer table = ByteBuffer.wrap(tiff.bytes(12L * count)).order(tiff.getByteOrder());
        ifd.next = tiff.size() < offset + 12L * count + 6 ? 0 : tiff.readUnsignedInt();
        // Entries may all point at the same bytes; together they get no more than the file could hold.
        long allowance = Math.min(tiff.size(), Source.MAX_PIECE);
        for (int at = 0; at < table.limit(); at += 12) {
            int tag = Short.toUnsignedInt(table.getShort(at));
            int type = Short.toUnsignedInt(table.getShort(at + 2));
            if (!wanted.test(tag) || type < 1 || type >= TYPE_BYTES.length) {
                continue;
            }
            long length = Integer.toUnsignedLong(table.getInt(at + 4)) * TYPE_BYTES[type];
            long start = length <= 4 ? offset + 2 + at + 8 : Integer.toUnsignedLong(table.getInt(at + 8));
            if (length <= allowance && start + length <= tiff.size()) {
                allowance -= length;
                tiff.seek(start);
                ifd.values.put(tag, new Value(type, bigEndian(tiff.bytes(length), type, tiff.getByteOrder())));
            }
        }
        for (int tag : new int[] {EXIF, GPS}) {
            long child = (long) ifd.number(tag, 0);
            ifd.values.remove(tag);
            if (child > 0 && child + 2 <= tiff.size()) {
                tiff.seek(child);
                if (child + 2 + 12L * tiff.readUnsignedShort() <= tiff.size()) {
                    ifd.children.put(tag, read(tiff, child, inner -> inner != EXIF && inner != GPS));
                }
            }
        }
        return ifd;
    }

    private static byte[] bigEndian(byte[] bytes, int type, ByteOrder order) {
        int unit = type == RATIONAL || type == SIGNED_RATIONAL ? 4 : TYPE_BYTES[type];
        if (unit == 1 || order.equals(ByteOrder.BIG_ENDIAN)) {
            return bytes;
        }
        byte[] swapped = new byte[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            swapped[i ^ (unit - 1)] = bytes[i];
        }
        return swapped;
    }

    /** Where the next page's directory is, or 0. */
    long next() {
        return next;
    }

    boolean has(int tag) {
        return values.containsKey(tag) || children.containsKey(tag);
    }

    boolean isEmpty() {
        return values.isEmpty() && children.isEmpty();
    }

    byte @Nullable [] bytes(int tag) {
        Value value = values.get(tag);
        return value == null ? null : value.bytes;
    }

    /** A tag's unsigned whole numbers or fractions; none if it holds something else. */
    double[] numbers(int tag) {
        Value value = values.get(tag);
        if (value == null || (value.type != SHORT && value.type != RATIONAL && TYPE_BYTES[value.type] != 4)) {
            return new double[0];
        }
        ByteBuffer in = ByteBuffer.wrap(value.bytes);
        double[] numbers = new double[value.bytes.length / TYPE_BYTES[value.type]];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = value.type == SHORT ? Short.toUnsignedInt(in.getShort()) : Integer.toUnsignedLong(in.getInt());
            if (value.type == RATIONAL) {
                numbers[i] /= Integer.toUnsignedLong(in.getInt());
            }
        }
        return numbers;
    }

    double number(int tag, double otherwise) {
        double[] numbers = numbers(tag);
        return numbers.length == 0 ? otherwise : numbers[0];
    }

    /** A copy with only some tags, at every level, and none of more than {@code maxBytes}. */
    Ifd filtered(IntPredicate top, IntPredicate below, int maxBytes) {
        Ifd copy = new Ifd();
        for (Map.Entry<Integer, Value> entry : values.entrySet()) {
            if (top.test(entry.getKey()) && entry.getValue().bytes.length <= maxBytes) {
                copy.values.put(entry.getKey(), entry.getValue());
            }
        }
        for (Map.Entry<Integer, Ifd> entry : children.entrySet()) {
            Ifd child = entry.getValue().filtered(below, below, maxBytes);
            if (top.test(entry.getKey()) && !child.isEmpty()) {
                copy.children.put(entry.getKey(), child);
            }
        }
        return copy;
    }

    void putShorts(int tag, int... numbers) {
        ByteBuffer out = ByteBuffer.allocate(2 * numbers.length);
        for (int number : numbers) {
            out.putShort((short) number);
        }
        values.put(tag, new Value(SHORT, out.array()));
    }

    void putLongs(int tag, int... numbers) {
        ByteBuffer out = ByteBuffer.allocate(4 * numbers.length);
        out.asIntBuffer().put(numbers);
        values.put(tag, new Value(LONG, out.array()));
    }

    void putFraction(int tag, double number) {
        int denominator = number == Math.rint(number) ? 1 : 1000;
        ByteBuffer out = ByteBuffer.allocate(8).putInt((int) Math.round(number * denominator));
        values.put(tag, new Value(RATIONAL, out.putInt(denominator).array()));
    }

    void putText(int tag, String text) {
        values.put(tag, new Value(ASCII, (text + '\0').getBytes(StandardCharsets.UTF_8)));
    }

    void putBytes(int tag, byte[] bytes) {
        values.put(tag, new Value(UNDEFINED, bytes));
    }

    /** The bytes that {@link #encode} makes; always even. */
    int size() {
        int size = 6 + 12 * (values.size() + children.size());
        for (Value value : values.values()) {
            size += value.bytes.length > 4 ? (value.bytes.length + 1) & ~1 : 0;
        }
        for (Ifd child : children.values()) {
            size += child.size();
        }
        return size;
    }

    /** This directory, its values and its children, to be placed at {@code offset} of a TIFF. */
    byte[] encode(long offset, long nextPage) {
        TreeMap<Integer, Value> entries = new TreeMap<>(values);
        ByteBuffer out = ByteBuffer.allocate(size());
        int free = 6 + 12 * (values.size() + children.size());
        for (Map.Entry<Integer, Ifd> child : children.entrySet()) {
            byte[] pointer =
                    ByteBuffer.allocate(4).putInt((int) (offset + free)).array();
            entries.put(child.getKey(), new Value(LONG, pointer));
            out.put(free, child.getValue().encode(offset + free, 0));
            free += child.getValue().size();
        }
        out.putShort((short) entries.size());
        for (Map.Entry<Integer, Value> entry : entries.entrySet()) {
            Value value = entry.getValue();
            out.putShort(entry.getKey().shortValue()).putShort((short) value.type);
            out.putInt(value.bytes.length / TYPE_BYTES[value.type]);
            if (value.bytes.length <= 4) {
                out.put(value.bytes).put(new byte[4 - value.bytes.length]);
            } else {
                out.putInt((int) (offset + free)).put(free, value.bytes);
                free += (value.bytes.length + 1) & ~1;
            }
        }
        return out.putInt((int) nextPage).array();
    }

    /** This directory as an EXIF block. */
    byte[] toExif() {
        return ByteBuffer.allocate(8 + size()).putLong(HEADER).put(encode(8, 0)).array();
    }
}
