package dev.whirl.engine;

import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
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

    /** For the same reason, a thread that has finished waits this long for more, giving way to any other that can run. */
    private static final long LINGER_NANOS = 300_000;

    /** Waking a thread costs its waker too, so each wakes only this many. */
    private static final int FAN_OUT = 2;

    private static final ThreadPoolExecutor POOL = newPool();

    /** A place for each thread that lingers. Whoever takes one out must put work in it. */
    private static final Deque<AtomicReference<@Nullable Workers>> LINGERING = new ConcurrentLinkedDeque<>();

    private final IntConsumer piece;
    private final int pieces;
    private final Thread caller = Thread.currentThread();
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger unfinished;
    private final AtomicInteger vacancies;
    private volatile @Nullable Throwable failure;

    private Workers(int pieces, int threads, IntConsumer piece) {
        this.piece = piece;
        this.pieces = pieces;
        this.unfinished = new AtomicInteger(pieces);
        this.vacancies = new AtomicInteger(Math.min(threads, pieces) - 1);
    }

    private static ThreadPoolExecutor newPool() {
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
        new Workers(pieces, threads, piece).runAll();
    }

    /** Throws a {@link CancellationException} if a thread has been interrupted, leaving its flag set. */
    public static void checkInterrupt(Thread thread) {
        if (thread.isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }

    private void runAll() {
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

    private void recruit() {
        int woken = 0;
        while (woken < FAN_OUT && next.get() < pieces && vacancies.getAndDecrement() > 0) {
            AtomicReference<@Nullable Workers> place = LINGERING.pollFirst();
            if (place != null) {
                place.set(this);
            } else {
                POOL.execute(this::help);
                woken++;
            }
        }
    }

    private void help() {
        for (Workers job = this; job != null; job = linger()) {
            job.work();
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // Nothing depends on the yield but other threads' speed.
    private static @Nullable Workers linger() {
        AtomicReference<@Nullable Workers> place = new AtomicReference<>();
        LINGERING.addFirst(place);
        long until = System.nanoTime() + LINGER_NANOS;
        while (place.get() == null) {
            if ((System.nanoTime() - until > 0 || !POOL.getQueue().isEmpty()) && LINGERING.remove(place)) {
                return null;
            }
            Thread.yield();
        }
        return place.get();
    }

    private void work() {
        recruit();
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
