package dev.whirl.cli;

import dev.whirl.cli.BatchPlan.Item;
import dev.whirl.engine.Workers;
import dev.whirl.io.Frames;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine;

/**
 * Runs a job on many files, one on each core, so that decoding, filtering and encoding overlap. A file starts only when
 * the heap has room for it; one that runs out of memory all the same is tried again alone.
 */
final class Batch {
    /** Three copies of an 8-bit picture: decoded, filtered and made fit for its format. */
    private static final int BYTES_PER_PIXEL = 12;

    private final PictureJob job;
    private final boolean skipExisting;
    private final boolean verbose;
    private final int megabytes = (int) Math.min(1 << 20, (Runtime.getRuntime().maxMemory() >> 20) * 2 / 3);
    private final Semaphore memory = new Semaphore(megabytes, true);
    private final Queue<String> failures = new ConcurrentLinkedQueue<>();
    private final AtomicInteger written = new AtomicInteger();

    Batch(PictureJob job, boolean skipExisting, boolean verbose) {
        this.job = job;
        this.skipExisting = skipExisting;
        this.verbose = verbose;
    }

    /** Processes every item, lists the failures and a summary on stderr, and returns the exit code. */
    int run(BatchPlan plan, CommandLine command) {
        List<Item> todo = new ArrayList<>(plan.items());
        todo.removeIf(item -> skipExisting && Files.exists(item.output()));
        failures.addAll(plan.failures());
        int threads = Runtime.getRuntime().availableProcessors();
        try (Progress progress = Progress.start(command, "pictures", todo.size())) {
            // On the engine's own threads, so that cores help with single files only once no file is waiting.
            Workers.run(todo.size(), threads, index -> attempt(todo.get(index), progress));
        }
        Workers.checkInterrupt(Thread.currentThread());
        failures.stream()
                .sorted()
                .forEach(failure -> command.getErr().println("whirl: " + Failures.printable(failure)));
        command.getErr()
                .println(written + " written"
                        + part(plan.items().size() - todo.size(), "already done")
                        + part(failures.size(), "failed")
                        + part(plan.others(), plan.others() == 1 ? "other file left out" : "other files left out"));
        command.getErr().flush();
        return failures.isEmpty() ? 0 : 1;
    }

    private static String part(int count, String what) {
        return count == 0 ? "" : ", " + count + " " + what;
    }

    private void attempt(Item item, Progress progress) {
        try {
            try {
                process(item, false, progress);
            } catch (IOException | OutOfMemoryError e) {
                if (!(e instanceof OutOfMemoryError || e.getCause() instanceof OutOfMemoryError)) {
                    throw e;
                }
                process(item, true, progress);
            }
            written.incrementAndGet();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IOException | RuntimeException | Error e) {
            String cause = Failures.describe(e);
            String input = Failures.printable(item.input().toString());
            failures.add(cause.contains(input) ? cause : input + ": " + cause);
        }
        progress.step();
    }

    private void process(Item item, boolean alone, Progress progress) throws IOException, InterruptedException {
        if (!job.writing().replace() && Files.exists(item.output())) {
            throw new FileAlreadyExistsException(
                    item.output().toString(), null, "exists; pass --force to replace it, or --skip-existing");
        }
        try (Frames frames = Frames.open(item.input(), job.reading())) {
            int share = alone ? megabytes : Math.clamp((frames.pixels() * BYTES_PER_PIXEL) >> 20, 1, megabytes);
            memory.acquire(share);
            try {
                Path folder = item.output().toAbsolutePath().resolveSibling("");
                Files.createDirectories(folder);
                job.filter(frames, report -> {
                            if (verbose) {
                                progress.println(Failures.printable(item.input() + ": " + report));
                            }
                        })
                        .write(item.output(), job.writing());
            } finally {
                memory.release(share);
            }
        }
    }
}
