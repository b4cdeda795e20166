package dev.whirl.tornado;

import dev.whirl.WhirlException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/**
 * The one thread that calls TornadoVM. Its runtime has unguarded global state, keeps a command queue for every thread that
 * it sees, and takes an interrupt for a compiler failure.
 */
final class DeviceThread {
    private static final Executor THREAD = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("whirl-device").daemon().factory());

    /** Waking a parked thread takes longer than a small kernel does, so the caller first spins this long. */
    private static final long SPIN_NANOS = 300_000;

    private DeviceThread() {}

    /**
     * Runs a call and waits for it, even through an interrupt, since the device may be writing to host memory.
     *
     * @param subject what a failure's message starts with
     */
    static <T> T call(String subject, Callable<T> call) {
        CompletableFuture<T> result = new CompletableFuture<>();
        THREAD.execute(() -> {
            try {
                result.complete(call.call());
            } catch (Throwable e) {
                result.completeExceptionally(e);
            }
        });
        for (long until = System.nanoTime() + SPIN_NANOS; !result.isDone() && System.nanoTime() - until < 0; ) {
            Thread.onSpinWait();
        }
        Throwable failure = result.handle((_, thrown) -> thrown).join();
        if (failure != null) {
            throw new WhirlException(subject + ": " + rootMessage(failure), failure);
        }
        return result.join();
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
