package dev.whirl.engine;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Shares numbered pieces of work between the caller and one pool of daemon threads, which end when idle. The caller
 * never waits for a thread to become free, so calls may nest and any number may run at once.
 */
public final class Workers {
    /** Waking a parked thread takes about as long as a small piece does, so the caller first spins this long. */
    private static final long SPIN_NANOS = 100_000;

    private static final Executor POOL = newPool();

    private final IntConsumer piece;
    private final int pieces;
    private final Thread caller = Thread.currentThread();
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger unfinished;
    private volatile @Nullable Throwable failure;

    private Workers(int pieces, IntConsumer piece) {
        this.piece = piece;
        this.pieces = pieces;
        this.unfinished = new AtomicInteger(pieces);
    }

    private static Executor newPool() {
        int size = Math.max(2, Runtime.getRuntime().availableProcessors());
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                size,
                size,
                30,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Thread.ofPlatform().name("whirl-worker-", 1).daemon().factory());
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    /**
     * Runs pieces 0 to {@code pieces - 1} on at most {@code threads} threads, and returns or throws only once none is
     * still running. After a failure or an interrupt, no further piece starts.
     *
     * @throws CancellationException if the caller is interrupted; its interrupt flag stays set
     */
    public static void run(int pieces, int threads, IntConsumer piece) {
        new Workers(pieces, piece).runAll(threads);
    }

    /** Throws a {@link CancellationException} if a thread has been interrupted, leaving its flag set. */
    public static void checkInterrupt(Thread thread) {
        if (thread.isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }

    private void runAll(int threads) {
        for (int i = 1; i < Math.min(threads, pieces); i++) {
            POOL.execute(this::work);
        }
        work();
        long spinUntil = System.nanoTime() + SPIN_NANOS;
        while (unfinished.get() > 0) {
            if (System.nanoTime() - spinUntil < 0) {
                Thread.onSpinWait();
            } else {
                LockSupport.park(this);
            }
        }
        if (failure instanceof RuntimeException e) {
            throw e;
        } else if (failure instanceof Error e) {
            throw e;
        }
    }

    private void work() {
        for (int index = next.getAndIncrement(); index < pieces; index = next.getAndIncrement()) {
            try {
                if (failure == null) {
                    checkInterrupt(caller);
                    piece.accept(index);
                }
            } catch (RuntimeException | Error e) {
                failure = e;
            }
            if (unfinished.decrementAndGet() == 0 && !caller.equals(Thread.currentThread())) {
                LockSupport.unpark(caller);
            }
        }
    }
}
