package dev.whirl.bench.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.whirl.bench.page.Page;
import dev.whirl.bench.page.Row;
import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A process that times one library, a row at a time, so that all libraries meet the machine in the same state.
 *
 * <p>Its arguments are the folder of inputs, their width and height, and the seconds to repeat a call for. It prints
 * {@code ok VERSION}, and then answers each row's name with {@code none}, {@code failed WHY} or {@code ok NUMBERS}, leaving
 * its pixels in {@code result.raw}. If it dies or hangs, the next row gets a new one.
 */
public final class Driver implements AutoCloseable {
    static final String RESULT = "result.raw";
    private static final int PATIENCE_SECONDS = 60;

    /** A driver's numbers, the first of them its time in milliseconds, and its pixels. */
    public record Answer(List<Double> numbers, Optional<byte[]> pixels) {
        static final Answer NONE = new Answer(List.of(), Optional.empty());

        /** NaN if there is none. */
        public double number(int index) {
            return index < numbers.size() ? numbers.get(index) : Double.NaN;
        }
    }

    private final String name;
    private final List<String> command;
    private final Path folder;
    private final Page page;
    private @Nullable Process process;
    private boolean absent;

    /** A driver that starts at its first row. Its version, its absence and its failures are noted on the page. */
    public Driver(String name, List<String> program, Inputs inputs, double seconds, Page page, Object... more) {
        this.name = name;
        this.folder = inputs.folder();
        this.command = Commands.of(
                program, folder, inputs.size().width(), inputs.size().height(), seconds, List.of(more));
        this.page = page;
    }

    public String name() {
        return name;
    }

    /** Gives up on this driver. */
    public void markAbsent(String why) {
        absent = true;
        page.note(name + " is absent: " + why.replace(folder + "/", ""));
    }

    /** Has a row measured; the answer has no numbers if the library is absent, lacks the work or fails at it. */
    public Answer ask(String row) {
        Process running = started();
        if (running == null) {
            return Answer.NONE;
        }
        try {
            Path result = folder.resolve(RESULT);
            Files.deleteIfExists(result);
            running.getOutputStream().write((row + "\n").getBytes(UTF_8));
            running.getOutputStream().flush();
            String reply = reply(running);
            return reply.isEmpty()
                    ? Answer.NONE
                    : new Answer(
                            Stream.of(reply.split(" ")).map(Double::valueOf).toList(),
                            Files.exists(result) ? Optional.of(Files.readAllBytes(result)) : Optional.empty());
        } catch (IOException e) {
            page.note(name + " failed at " + row + ": " + e.getMessage());
            close();
            return Answer.NONE;
        }
    }

    /** As {@link #ask}, and puts the time in this driver's column, starred if its pixels are not Whirl's. */
    public Answer fill(Row row, String work, Optional<byte[]> whirl, boolean padded) {
        Answer answer = ask(work);
        double apart = whirl.flatMap(ours -> answer.pixels()
                        .filter(theirs -> theirs.length == ours.length)
                        .map(theirs -> Difference.between(ours, theirs, padded).mean()))
                .orElse(Double.NaN);
        row.number(name, answer.number(0), apart > 1 ? "†" : "");
        row.number(name + ", mean levels from Whirl", apart);
        return answer;
    }

    private @Nullable Process started() {
        if (process == null && !absent) {
            try {
                Process fresh = new ProcessBuilder(command)
                        .redirectError(log().toFile())
                        .start();
                process = fresh;
                page.note(reply(fresh));
            } catch (IOException e) {
                close();
                markAbsent(String.valueOf(e.getMessage()));
            }
        }
        return process;
    }

    private Path log() {
        return folder.resolve(name + ".log");
    }

    /** What follows {@code ok}, or nothing for {@code none}. Other lines are a library's chatter. */
    private String reply(Process from) throws IOException {
        CompletableFuture<?> watchdog = CompletableFuture.runAsync(
                from::destroyForcibly, CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
        try {
            for (String line; (line = from.inputReader(UTF_8).readLine()) != null; ) {
                if (line.equals("none") || line.startsWith("ok ")) {
                    return line.equals("none") ? "" : line.substring("ok ".length());
                } else if (line.startsWith("failed ")) {
                    throw new IOException(line.substring("failed ".length()));
                }
            }
            throw new IOException(Commands.tail("it stopped\n" + new String(Files.readAllBytes(log()), UTF_8)));
        } finally {
            watchdog.cancel(false);
        }
    }

    @Override
    public void close() {
        if (process != null) {
            process.destroyForcibly();
            process = null;
        }
    }
}
