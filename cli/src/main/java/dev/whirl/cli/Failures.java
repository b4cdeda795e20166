package dev.whirl.cli;

import dev.whirl.WhirlException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever a command throws into one line and an exit code. */
final class Failures {
    private Failures() {}

    /** Prints a failure on the command's stderr and returns the exit code for it. */
    static int report(Throwable failure, CommandLine command) {
        Throwable cause = unwrap(failure);
        command.getErr().println("whirl: " + describe(cause));
        command.getErr().flush();
        return cause instanceof ParameterException || cause instanceof IllegalArgumentException
                ? ExitCode.USAGE
                : ExitCode.SOFTWARE;
    }

    /** The cause and the remedy, on one line. */
    static String describe(Throwable failure) {
        Throwable cause = unwrap(failure);
        String message = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        return printable(
                switch (cause) {
                    case ParameterException e -> message + "; " + remedy(e);
                    case FileSystemException e when e.getReason() == null -> message + reason(e);
                    case OutOfMemoryError _ ->
                        "out of memory with a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                                + " MB; give Java more, as in JAVA_OPTS=-Xmx8g";
                    case CancellationException _, InterruptedException _, InterruptedIOException _ -> "interrupted";
                    case IOException _, UncheckedIOException _, IllegalArgumentException _, WhirlException _ -> message;
                    default -> "internal error, please report it: " + cause + origin(cause);
                });
    }

    /** Text on one line, with nothing in it, such as part of a file name, that could command the terminal. */
    static String printable(String text) {
        return text.strip().replaceAll("\\s*\\R\\s*", " ").replaceAll("\\p{Cc}", "?");
    }

    private static Throwable unwrap(Throwable failure) {
        Throwable cause = failure.getCause();
        boolean wrapper = failure instanceof ExecutionException
                || failure instanceof CompletionException
                || failure instanceof CommandLine.ExecutionException
                || (failure instanceof UncheckedIOException
                        && String.valueOf(cause).equals(failure.getMessage()));
        return wrapper && cause != null ? unwrap(cause) : failure;
    }

    private static String remedy(ParameterException e) {
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()
                && !unmatched.isUnknownOption()) {
            return "did you mean '" + unmatched.getSuggestions().getFirst() + "'?";
        }
        return "see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
    }

    private static String reason(FileSystemException e) {
        return switch (e) {
            case NoSuchFileException _ -> ": no such file or folder";
            case AccessDeniedException _ -> ": permission denied";
            case NotDirectoryException _ -> " is not a folder";
            case FileAlreadyExistsException _ -> " exists; pass --force to replace it";
            default -> ": " + e.getClass().getSimpleName();
        };
    }

    private static String origin(Throwable failure) {
        StackTraceElement[] trace = failure.getStackTrace();
        return trace.length == 0 ? "" : " in " + trace[0];
    }
}
