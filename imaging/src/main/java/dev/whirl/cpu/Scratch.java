package dev.whirl.cpu;

import dev.whirl.Rect;
import dev.whirl.engine.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.IntFunction;

/**
 * One thread's working arrays, handed out again for each tile so that they stay in cache. Their contents are undefined,
 * and each is at least {@link #SLACK} longer than asked, so that loops may run on to a whole number of vectors.
 */
final class Scratch {
    /** Four of the widest vectors. */
    static final int SLACK = 64;

    /** With its header, a float array then fills whole cache lines, so rows made together are aligned alike. */
    private static final int PADDING = 12;

    static final long MOST_ELEMENTS_KEPT = 4 << 20;

    private static final BlockingDeque<Scratch> IDLE =
            new LinkedBlockingDeque<>(2 * Runtime.getRuntime().availableProcessors());

    private final Stack<float[]> floats = new Stack<>(float[]::new);
    private final Stack<int[]> ints = new Stack<>(int[]::new);
    private final Stack<long[]> longs = new Stack<>(long[]::new);
    private final Stack<short[]> shorts = new Stack<>(short[]::new);
    private final Stack<byte[]> bytes = new Stack<>(byte[]::new);
    private long elements;
    private Thread caller = Thread.currentThread();

    private Scratch() {}

    /** Arrays for work done on behalf of {@code caller}. */
    static Scratch borrow(Thread caller) {
        Scratch idle = IDLE.pollFirst();
        Scratch scratch = idle == null ? new Scratch() : idle;
        scratch.caller = caller;
        return scratch;
    }

    /** Takes back every array. */
    void reset() {
        checkInterrupt();
        floats.reset();
        ints.reset();
        longs.reset();
        shorts.reset();
        bytes.reset();
    }

    /** For loops that can take long within one tile. */
    void checkInterrupt() {
        Workers.checkInterrupt(caller);
    }

    float[] floats(int length) {
        return floats.take(length);
    }

    int[] ints(int length) {
        return ints.take(length);
    }

    long[] longs(int length) {
        return longs.take(length);
    }

    short[] shorts(int length) {
        return shorts.take(length);
    }

    byte[] bytes(int length) {
        return bytes.take(length);
    }

    float[][] rows(int count, int length) {
        float[][] rows = new float[count][];
        for (int i = 0; i < count; i++) {
            rows[i] = floats(length);
        }
        return rows;
    }

    Tile tile(Rect rect, int channels) {
        float[][][] rows = new float[channels][][];
        for (int c = 0; c < channels; c++) {
            rows[c] = rows(rect.height(), rect.width());
        }
        return new Tile(rect, rows);
    }

    /** Keeps these arrays for a later run, unless they are very many. */
    void giveBack() {
        if (elements <= MOST_ELEMENTS_KEPT) {
            IDLE.offerFirst(this);
        }
    }

    /** Arrays of one type, in size classes half an octave apart. */
    private final class Stack<A> {
        private static final int CLASSES = 64;

        private final IntFunction<A> maker;
        private final List<List<A>> made = new ArrayList<>();
        private final int[] taken = new int[CLASSES];

        Stack(IntFunction<A> maker) {
            this.maker = maker;
        }

        void reset() {
            Arrays.fill(taken, 0);
        }

        A take(int length) {
            int octave = 31 - Integer.numberOfLeadingZeros(Math.max(length, SLACK) - 1);
            int half = length > 3 << (octave - 1) ? 1 : 0;
            int sizeClass = 2 * octave + half;
            while (made.size() <= sizeClass) {
                made.add(new ArrayList<>());
            }
            List<A> arrays = made.get(sizeClass);
            if (taken[sizeClass] == arrays.size()) {
                int capacity = Math.max(SLACK, (3 + half) << (octave - 1)) + SLACK + PADDING;
                arrays.add(maker.apply(capacity));
                elements += capacity;
            }
            return arrays.get(taken[sizeClass]++);
        }
    }
}
