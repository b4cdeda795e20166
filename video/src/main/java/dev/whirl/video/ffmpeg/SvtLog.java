package dev.whirl.video.ffmpeg;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;

/** SVT-AV1 prints its settings to stderr, past FFmpeg's log, and only an environment variable stops it. */
final class SvtLog {
    private static boolean silenced;

    private SvtLog() {}

    /** Sets {@code SVT_LOG} to fatal errors only, unless the user has set it. Windows has no {@code setenv}. */
    @SuppressWarnings("restricted")
    static synchronized void silence() {
        if (silenced) {
            return;
        }
        silenced = true;
        Linker linker = Linker.nativeLinker();
        linker.defaultLookup().find("setenv").ifPresent(setenv -> {
            try (Arena arena = Arena.ofConfined()) {
                linker.downcallHandle(setenv, FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT))
                        .invoke(arena.allocateFrom("SVT_LOG"), arena.allocateFrom("0"), 0);
            } catch (Throwable e) {
                throw new IllegalStateException(e);
            }
        });
    }
}
