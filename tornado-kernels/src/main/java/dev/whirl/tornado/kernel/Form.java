package dev.whirl.tornado.kernel;

/** How a {@link Surface} is stored, as bits of an int that is compiled into the kernel. */
public final class Form {
    /** The lowest three bits are the number of channels; 0 means that there is no surface. */
    public static final int CHANNELS = 7;

    /** Ints rather than float planes. As pixels, they are one int each, with a byte for each channel. */
    public static final int WORDS = 1 << 3;

    /** The ints were computed on the device rather than uploaded. */
    public static final int COMPUTED = 1 << 4;

    /** Pixels are multiplied by alpha when read, and divided by it when written. */
    public static final int PREMULTIPLIED = 1 << 5;

    /** Stored samples in planes: 0 for bytes, 1 for 16 bits, 2 for floats. Two bits. */
    public static final int SIZE_AT = 6;

    /** Whether planes after the first have half the columns, half the rows, or U and V in one plane. */
    public static final int HALF_COLUMNS_AT = 8;

    public static final int HALF_ROWS_AT = 9;
    public static final int PAIRED_AT = 10;

    /** Samples in a pixel of the first plane. Three bits. */
    public static final int SAMPLES_AT = 11;

    /** Where each channel lies within a pixel of its plane. Two bits each. */
    public static final int OFFSETS_AT = 14;

    /** The pixels written are known to be from 0 to 255, so storing them as bytes needs no clamp. */
    public static final int IN_RANGE = 1 << 22;

    /** Floats are clamped to 0 to 255 as they are written. */
    public static final int CLAMPED = 1 << 23;

    private Form() {}
}
