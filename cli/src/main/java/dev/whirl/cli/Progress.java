package dev.whirl.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import picocli.CommandLine;

/** A progress bar on stderr, drawn only on a terminal and wiped when closed. Thread-safe. */
final class Progress implements AutoCloseable {
    private static final int BAR = 24;
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final String WIPE = "\r\u001b[K";

    private final PrintWriter err;
    private final boolean visible;
    private final String unit;
    private final long total;
    private final LongSupplier nanos;
    private final long start;
    private long drawn;
    private long count;

    Progress(PrintWriter err, boolean visible, String unit, long total, LongSupplier nanos) {
        this.err = err;
        this.visible = visible;
        this.unit = unit;
        this.total = total;
        this.nanos = nanos;
        this.start = nanos.getAsLong();
        this.drawn = start;
    }

    /**
     * Starts a bar.
     *
     * @param unit what is counted, in the plural
     * @param total how many there will be, or 0 or less if that is unknown
     */
    static Progress start(CommandLine command, String unit, long total) {
        return new Progress(command.getErr(), onTerminal(), unit, total, System::nanoTime);
    }

    /** Whether stdin and stdout are a terminal. */
    @SuppressWarnings("SystemConsoleNull") // Null is how Java 25 says that there is no terminal.
    static boolean onTerminal() {
        Console console = System.console();
        return console != null && console.isTerminal() && !"dumb".equals(System.getenv("TERM"));
    }

    /** Counts one more. */
    synchronized void step() {
        count++;
        long now = nanos.getAsLong();
        if (visible && now - drawn >= REDRAW_NANOS) {
            drawn = now;
            err.print(WIPE + line(count * 1e9 / (now - start)));
            err.flush();
        }
    }

    /** Prints a line that stays, above the bar. */
    synchronized void println(String message) {
        wipe();
        err.println(message);
        err.flush();
    }

    private String line(double rate) {
        if (total < count) {
            return String.format(Locale.ROOT, "%d %s, %.1f/s", count, unit, rate);
        }
        int filled = (int) (BAR * count / total);
        long left = Math.round((total - count) / rate);
        return String.format(
                Locale.ROOT,
                "[%s%s] %d/%d %s, %.1f/s, %d:%02d left",
                "#".repeat(filled),
                "-".repeat(BAR - filled),
                count,
                total,
                unit,
                rate,
                left / 60,
                left % 60);
    }

    private void wipe() {
        if (drawn != start) {
            err.print(WIPE);
        }
    }

    @Override
    public synchronized void close() {
        wipe();
        err.flush();
    }
}
