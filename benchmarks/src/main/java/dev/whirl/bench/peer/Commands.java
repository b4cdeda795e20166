package dev.whirl.bench.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.whirl.bench.work.Stopwatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Other programs: how to start them, and running one to its end. */
public final class Commands {
    private Commands() {}

    /** A new JVM with this one's class path, and only the given flags. */
    public static List<String> java(List<String> flags, Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(of(arguments));
        return command;
    }

    /** A command of these words; a list among them is spread out. */
    public static List<String> of(Object... words) {
        return Stream.of(words)
                .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
                .map(String::valueOf)
                .toList();
    }

    /** Copies drivers' sources from the class path into a folder. */
    public static void unpack(Path folder, String... names) throws IOException {
        for (String name : names) {
            try (InputStream source = Objects.requireNonNull(Commands.class.getResourceAsStream(name), name)) {
                Files.copy(source, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /**
     * Runs a command, and gives what it printed.
     *
     * @throws IOException if it is missing or fails
     */
    public static String run(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        try {
            if (process.waitFor() != 0) {
                throw new IOException(Path.of(command.getFirst()).getFileName() + " failed: " + tail(output));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        return output;
    }

    /** The median time of a command from start to exit. */
    public static double millis(List<String> command, int runs) throws IOException {
        double[] times = new double[runs];
        for (int i = 0; i < runs; i++) {
            long start = System.nanoTime();
            run(command);
            times[i] = (System.nanoTime() - start) / 1e6;
        }
        return Stopwatch.median(times);
    }

    /** The last few lines. */
    static String tail(String output) {
        List<String> lines = output.strip().lines().toList();
        return String.join(" ", lines.subList(Math.max(0, lines.size() - 4), lines.size()));
    }
}
