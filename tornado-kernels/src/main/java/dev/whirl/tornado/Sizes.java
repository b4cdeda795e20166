package dev.whirl.tornado;

/** The lengths of a plan's arrays, in elements of four bytes. */
record Sizes(long numbers, long in, long work, long out) {
    private static final long SMALLEST = 1 << 12;

    /** Up to a size class. All of {@code in} is copied on each run, so its classes are half an octave apart. */
    Sizes rounded() {
        long octave = powerOfTwo(in);
        long half = octave / 4 * 3;
        return new Sizes(
                powerOfTwo(numbers),
                in <= half && octave > 16 * SMALLEST ? half : octave,
                powerOfTwo(work),
                powerOfTwo(out));
    }

    private static long powerOfTwo(long elements) {
        return Long.highestOneBit(Math.max(elements, SMALLEST) - 1) << 1;
    }

    /** Whether arrays of these sizes hold what is needed, without copying much more than that. */
    boolean suit(Sizes needs) {
        long spare = 32 * SMALLEST;
        return numbers >= needs.numbers
                && in >= needs.in
                && work >= needs.work
                && out >= needs.out
                && numbers + in <= 2 * (needs.numbers + needs.in) + spare;
    }

    long bytes() {
        return Integer.BYTES * (numbers + in + work + out);
    }
}
