package dev.whirl.tornado;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.whirl.Device;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Keeps the JVM's signal handlers in place while an OpenCL driver starts or compiles.
 *
 * <p>The LLVM inside PoCL, which starts whenever it is merely installed, replaces them with handlers that reset on first use.
 * The JVM stops threads for a garbage collection by making them fault, so the second of two running threads then kills the
 * process without a word. LLVM installs its handlers only once, so a watcher puts the JVM's back as soon as they change.
 */
final class SignalGuard {
    /** Linux's numbers for SEGV, BUS, FPE, ILL, USR2, HUP, INT, QUIT, PIPE, TERM and XFSZ. */
    private static final int[] SIGNALS = {11, 7, 8, 4, 12, 1, 2, 3, 13, 15, 25};

    /** At least the size of a {@code struct sigaction}, which starts with its handler. */
    private static final int ACTION_BYTES = 256;

    private static final long POLL_NANOS = 10_000;

    private final MethodHandle sigaction = findSigaction();
    private final MemorySegment saved = Arena.ofAuto().allocate(ACTION_BYTES * (SIGNALS.length + 1L), Long.BYTES);
    private volatile boolean watching = true;

    private SignalGuard() {
        for (int i = 0; i < SIGNALS.length; i++) {
            call(SIGNALS[i], MemorySegment.NULL, action(i));
        }
    }

    /** Runs work that may compile for a device. Only a driver for the CPU has such a compiler in it. */
    static <T> T whileCompiling(Device device, Supplier<T> work) {
        return device.gpu() ? work.get() : around(work);
    }

    /** Runs work that may call an OpenCL driver. */
    static <T> T around(Supplier<T> work) {
        if (!System.getProperty("os.name").equals("Linux")
                || ModuleLayer.boot().findModule("tornado.drivers.opencl").isEmpty()) {
            return work.get();
        }
        SignalGuard guard = new SignalGuard();
        Thread.ofPlatform().name("whirl-signals").daemon().start(guard::watch);
        try {
            return work.get();
        } finally {
            guard.watching = false;
            guard.restoreIfReplaced();
        }
    }

    private void watch() {
        while (watching) {
            restoreIfReplaced();
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    /** LLVM takes the signals one by one, so all are checked each time. */
    private synchronized void restoreIfReplaced() {
        MemorySegment current = action(SIGNALS.length);
        for (int i = 0; i < SIGNALS.length; i++) {
            call(SIGNALS[i], MemorySegment.NULL, current);
            if (!current.get(ADDRESS, 0).equals(action(i).get(ADDRESS, 0))) {
                call(SIGNALS[i], action(i), MemorySegment.NULL);
            }
        }
    }

    private MemorySegment action(int index) {
        return saved.asSlice((long) index * ACTION_BYTES, ACTION_BYTES);
    }

    private void call(int signal, MemorySegment wanted, MemorySegment previous) {
        try {
            var _ = (int) sigaction.invokeExact(signal, wanted, previous);
        } catch (Throwable e) {
            throw new IllegalStateException("sigaction could not be called", e);
        }
    }

    @SuppressWarnings("restricted")
    private static MethodHandle findSigaction() {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(
                linker.defaultLookup().findOrThrow("sigaction"),
                FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS, ADDRESS));
    }
}
