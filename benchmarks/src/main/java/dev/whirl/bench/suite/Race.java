package dev.whirl.bench.suite;

import dev.whirl.bench.page.Page;
import dev.whirl.bench.page.Row;
import dev.whirl.bench.peer.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Whole commands that do one job, each timed from start to exit into a row. */
record Race(Setup setup, Page page, Row row) {
    static final String WHIRL = "Whirl";
    static final String MEGABYTES = " MB";
    private static final int RUNS = 3;

    /** The median seconds of the whirl command, which writes the file or folder {@code out}. */
    double whirl(Path out, Object... arguments) throws IOException {
        return seconds(WHIRL, Commands.of(setup.whirl(), List.of(arguments), "--force"), out);
    }

    /** The same for a peer; NaN if it is absent or fails. */
    double peer(String name, List<String> command, Path out) {
        try {
            return seconds(name, command, out);
        } catch (IOException e) {
            page.note(name + " is absent: " + e.getMessage());
            return Double.NaN;
        }
    }

    private double seconds(String name, List<String> command, Path out) throws IOException {
        double seconds = Commands.millis(command, (int) Math.ceil(RUNS * setup.patience())) / 1e3;
        row.number(name, seconds);
        try (Stream<Path> files = Files.walk(out)) {
            row.number(
                    name + MEGABYTES,
                    files.filter(Files::isRegularFile)
                                    .mapToLong(file -> file.toFile().length())
                                    .sum()
                            / 1e6);
        }
        return seconds;
    }
}
