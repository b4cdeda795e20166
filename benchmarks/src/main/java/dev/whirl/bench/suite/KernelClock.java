package dev.whirl.bench.suite;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.whirl.bench.work.Stopwatch;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Times this process's CUDA kernels by {@code kernel_clock.cu}, as the peers' drivers time theirs. */
final class KernelClock {
    private final MethodHandle run;
    private final MethodHandle millis;

    @SuppressWarnings("restricted")
    KernelClock(Path library) {
        SymbolLookup symbols = SymbolLookup.libraryLookup(library, Arena.global());
        Linker linker = Linker.nativeLinker();
        run = linker.downcallHandle(symbols.findOrThrow("kernel_clock_run"), FunctionDescriptor.of(JAVA_INT, JAVA_INT));
        millis = linker.downcallHandle(symbols.findOrThrow("kernel_clock_millis"), FunctionDescriptor.of(JAVA_DOUBLE));
    }

    /** The median milliseconds of the kernels of a call that waits for them. */
    double time(Stopwatch stopwatch, Supplier<?> call) {
        if (!invoke(run, 1).equals(0)) {
            throw new IllegalStateException("the kernel clock did not start");
        }
        try {
            return stopwatch.repeat(() -> {
                Stopwatch.once(call);
                return (double) invoke(millis);
            });
        } finally {
            var _ = invoke(run, 0);
        }
    }

    private static Object invoke(MethodHandle function, Object... arguments) {
        try {
            return function.invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw new IllegalStateException("the kernel clock could not be called", e);
        }
    }
}
