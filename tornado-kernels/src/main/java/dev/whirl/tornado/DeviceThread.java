package dev.whirl.tornado;

import dev.whirl.WhirlException;
import dev.whirl.engine.DeclinedException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/**
 * The one thread that calls TornadoVM. Its runtime has unguarded global state, keeps a command queue for every thread that
 * it sees, and takes an interrupt for a compiler failure.
 */
final class DeviceThread {
    private static final Executor THREAD = Executors.newSingleThreadExecutor(DeviceThread::newThread);

    private static final Duration LONGEST_EXIT = Duration.ofSeconds(10);

    /** Waking a parked thread takes longer than a small kernel does, so the caller first spins this long. */
    private static final long SPIN_NANOS = 300_000;

    private DeviceThread() {}

    private static Thread newThread(Runnable work) {
        Thread thread = Thread.ofPlatform().name("whirl-device").daemon().unstarted(work);
        if (!isExiting()) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> awaitReturnFromDriver(thread), "whirl-exit"));
        }
        return thread;
    }

    /** A process that ends takes its libraries apart, which crashes a driver's compiler that is still at work. */
    private static void awaitReturnFromDriver(Thread thread) {
        for (long until = System.nanoTime() + LONGEST_EXIT.toNanos(); System.nanoTime() - until < 0; ) {
            StackTraceElement[] stack = thread.getStackTrace();
            if (stack.length == 0
                    || !stack[0].isNativeMethod()
                    || stack[0].getMethodName().equals("park")) {
                return;
            }
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** Once the JVM is exiting, TornadoVM's own hooks destroy its contexts. Only the calls on hooks tell when. */
    private static boolean isExiting() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException e) {
            return true;
        }
    }

    /**
     * Queues a call. Calls run in order, and fail only with a {@link WhirlException}.
     *
     * @param subject what a failure's message starts with
     */
    static <T> CompletableFuture<T> submit(String subject, Callable<T> call) {
        CompletableFuture<T> result = new CompletableFuture<>();
        THREAD.execute(() -> {
            try {
                if (isExiting()) {
                    throw new IllegalStateException();
                }
                result.complete(call.call());
            } catch (Throwable e) {
                result.completeExceptionally(
                        isExiting()
                                ? new DeclinedException(subject + ": the JVM is exiting")
                                : new WhirlException(subject + ": " + rootMessage(e), e));
            }
        });
        return result;
    }

    /** Runs a call and waits for it, even through an interrupt. */
    static <T> T call(String subject, Callable<T> call) {
        CompletableFuture<T> result = submit(subject, call);
        result.handle((_, _) -> true).join();
        return await(result);
    }

    /** Waits for a queued call. An interrupt ends the wait but not the call, which may still write to host memory. */
    static <T> T await(CompletableFuture<T> result) {
        for (long until = System.nanoTime() + SPIN_NANOS; !result.isDone() && System.nanoTime() - until < 0; ) {
            Thread.onSpinWait();
        }
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw (WhirlException) Objects.requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            throw cancelled();
        }
    }

    /** What to throw for an {@link InterruptedException}. It sets the thread's interrupt flag again. */
    static CancellationException cancelled() {
        Thread.currentThread().interrupt();
        return new CancellationException("interrupted");
    }

    private static String rootMessage(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String message = root.getMessage() == null ? root.toString() : root.getMessage();
        return message.replaceAll("\u001b\\[\\d*m", "").replaceAll("\\s+", " ").strip();
    }
}
