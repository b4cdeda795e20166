package dev.whirl.cpu;

/** A row of bytes that starts somewhere in an array. A loop may run on for {@link #MARGIN} bytes past its end. */
@SuppressWarnings("ArrayRecordComponent") // It names a place in an array, and is never compared.
record Run(byte[] bytes, int at) {
    /** The rest of a last vector of pixels, and then the rest of the vector that holds them. */
    static final int MARGIN = 128;

    /** A row of a scratch's own. */
    static Run spare(int length, Scratch scratch) {
        return new Run(scratch.bytes(length + MARGIN), 0);
    }

    Run plus(int offset) {
        return new Run(bytes, at + offset);
    }

    void copyTo(Run other, int length) {
        System.arraycopy(bytes, at, other.bytes, other.at, length);
    }
}
