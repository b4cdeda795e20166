package dev.whirl.cpu;

import java.util.function.IntConsumer;

/**
 * Gets one Vector API loop compiled sooner. Until C2 has it, such a loop is hundreds of times slower, and at one call a
 * row it waits in line behind the API's own methods. So its first calls each come with many that have nothing to do,
 * which take about as long as the real one and make the loop the hottest method in the queue.
 *
 * <p>C2 may then compile it with no profile, so it must stay fast under {@code -XX:-UseTypeProfile}: it calls no method
 * of ours with a vector, and no method on a vector that is carried from one turn to the next.
 */
final class Primer {
    private static final int EMPTY_CALLS = 3_000_000;

    private final int callsPerItem;

    /** Threads may race for this, which only primes a little more. */
    private int left = EMPTY_CALLS;

    /** For a loop that does a few operations on each sample. */
    Primer() {
        this(16);
    }

    Primer(int callsPerItem) {
        this.callsPerItem = callsPerItem;
    }

    /** Runs a loop on {@code n} items. Given 0, the loop must return before it makes any vector. */
    void run(int n, IntConsumer loop) {
        int most = left;
        if (most > 0) {
            int calls = (int) Math.min(most, (long) callsPerItem * n);
            left = most - calls;
            for (int k = 0; k < calls; k++) {
                loop.accept(0);
            }
        }
        loop.accept(n);
    }
}
