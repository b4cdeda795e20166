package dev.whirl.tornado.kernel;

/**
 * An array index from which elements at constant distances are reached with no arithmetic. TornadoVM widens each int index
 * by itself, which takes four instructions an access; a long that is known to fit an int passes through that unchanged, and
 * the assembler then folds the constant into the load. Element {@code index + k} is {@code (int) (index + k) - HEADER}.
 */
final class Index {
    /** The elements that TornadoVM adds to every index, for the array's header. */
    static final int HEADER = 4;

    private Index() {}

    static long of(int element) {
        return (element + HEADER) & 0x3fffffffL;
    }
}
