package dev.whirl.cpu;

/** Indexes that rearrange the bytes of a vector. A word is the four bytes of an int lane, lowest first. */
final class Shuffles {
    /** The bytes in the widest vector. */
    static final int WIDEST = 64;

    private Shuffles() {}

    /** From a row to a word for each pixel, with a channel in every byte. */
    static byte[] toWords(Channel channel) {
        byte[] indexes = new byte[WIDEST];
        for (int i = 0; i < WIDEST; i++) {
            indexes[i] = (byte) channel.at(i / 4);
        }
        return indexes;
    }

    /** From pixels of {@code stride} bytes to pixels that take their byte k from {@code offsets[k]}. */
    static byte[] between(int stride, int... offsets) {
        byte[] indexes = new byte[WIDEST];
        for (int i = 0, first = 0; i < WIDEST; first += stride) {
            for (int k = 0; k < offsets.length && i < WIDEST; k++) {
                indexes[i++] = (byte) (first + offsets[k]);
            }
        }
        return indexes;
    }

    /** A pixel's bytes, over and over. */
    static byte[] repeated(byte[] pixel) {
        byte[] bytes = new byte[WIDEST];
        for (int i = 0; i < WIDEST; i++) {
            bytes[i] = i < pixel.length ? pixel[i] : bytes[i - pixel.length];
        }
        return bytes;
    }
}
