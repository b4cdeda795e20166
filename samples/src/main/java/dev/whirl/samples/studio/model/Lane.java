package dev.whirl.samples.studio.model;

import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A background thread for work of which only the newest matters: one job runs, and at most one waits. */
public final class Lane implements AutoCloseable {
    private final Executor replies;
    private final Thread thread;
    private @Nullable Job<?> waiting;
    private @Nullable Job<?> running;
    private boolean closed;
    private volatile long epoch;

    private record Job<T>(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed, long epoch) {}

    /** A lane whose results and failures are handed over through {@code replies}. */
    public Lane(String name, Executor replies) {
        this.replies = replies;
        thread = Thread.ofPlatform().name("whirl-studio-" + name).daemon().unstarted(this::work);
        thread.start();
    }

    /** Runs a job once the running one has finished and replied. A job that was waiting is dropped. */
    public synchronized <T> void follow(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        waiting = new Job<>(work, done, failed, epoch);
        notifyAll();
    }

    /** Interrupts the running job and drops the waiting one. No job from before this call replies after it. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Written only under the lock.
    public synchronized void cancel() {
        epoch++;
        waiting = null;
        interrupt();
    }

    /** Interrupts the running job, which still replies. */
    public synchronized void interrupt() {
        if (running != null) {
            thread.interrupt();
        }
    }

    public synchronized boolean isBusy() {
        return running != null || waiting != null;
    }

    /** Cancels, and waits until the running job has cleaned up. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            cancel();
            notifyAll();
        }
        try {
            thread.join();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void work() {
        for (Job<?> job = next(); job != null; job = next()) {
            run(job);
        }
    }

    private synchronized @Nullable Job<?> next() {
        running = null;
        Thread.interrupted();
        while (waiting == null && !closed) {
            try {
                wait();
            } catch (InterruptedException _) {
                return null;
            }
        }
        running = closed ? null : waiting;
        waiting = null;
        return running;
    }

    private <T> void run(Job<T> job) {
        try {
            T result = job.work().call();
            reply(job, () -> job.done().accept(result));
        } catch (Exception | Error failure) {
            reply(job, () -> job.failed().accept(failure));
        }
    }

    private void reply(Job<?> job, Runnable reply) {
        replies.execute(() -> {
            if (job.epoch() == epoch) {
                reply.run();
            }
        });
    }
}
