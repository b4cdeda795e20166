package dev.whirl.video.flow;

import dev.whirl.Engine;
import dev.whirl.Format;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Report;
import dev.whirl.graph.Input;
import dev.whirl.graph.Packed;
import dev.whirl.op.Canvas;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Clips;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSink;
import dev.whirl.video.FrameSource;
import dev.whirl.video.ProgressListener;
import dev.whirl.video.Summary;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Streams a source through a pipeline into a sink. One thread reads, a few compute a frame each, so that one frame's
 * copies overlap another's kernels, and the caller writes the results in order.
 */
public final class Pump {
    private static final int COMPUTING = 3;
    /** Frames read and not yet written: those being computed, and one each for the reader and the writer. */
    private static final int IN_FLIGHT = COMPUTING + 2;
    /** A read from an idle pipe cannot be interrupted, so the reader is not awaited for longer than this. */
    private static final Duration READER_GRACE = Duration.ofSeconds(1);

    private final FrameSource source;
    private final Pipeline pipeline;
    private final Engine engine;
    private final FramePool targets;
    private final Format format;
    private final Semaphore room = new Semaphore(IN_FLIGHT);
    private final BlockingQueue<Future<@Nullable Frame>> results = new LinkedBlockingQueue<>();
    private final Set<Frame> open = new HashSet<>();
    private final ExecutorService computers = Executors.newFixedThreadPool(
            COMPUTING, Thread.ofPlatform().name("whirl-frame-", 1).daemon().factory());
    private volatile @Nullable Report lastRun;

    private Pump(FrameSource source, Pipeline pipeline, Engine engine, FrameSink sink) {
        ClipInfo result = source.info().after(pipeline);
        this.source = source;
        this.pipeline = pipeline;
        this.engine = engine;
        this.format = sink.formatFor(result.format());
        this.targets = new FramePool(result.width(), result.height(), format, FramePool.ALIGNMENT);
    }

    /** See {@link Clips#stream}. */
    public static Summary run(
            FrameSource source, Pipeline pipeline, Engine engine, FrameSink sink, ProgressListener listener)
            throws IOException {
        long start = System.nanoTime();
        Pump pump = new Pump(source, pipeline, engine, sink);
        Thread reader = Thread.ofPlatform().name("whirl-read").daemon().start(pump::read);
        try {
            long frames = pump.write(sink, listener);
            sink.finish();
            return new Summary(
                    frames,
                    Duration.ofNanos(System.nanoTime() - start),
                    Optional.ofNullable(pump.lastRun),
                    sink.omissions());
        } catch (InterruptedException | ClosedByInterruptException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            pump.stop(reader);
        }
    }

    private void read() {
        try {
            room.acquire();
            for (Frame frame = source.next(); frame != null; frame = source.next()) {
                submit(frame);
                room.acquire();
            }
            results.add(CompletableFuture.completedFuture(null));
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            results.add(CompletableFuture.failedFuture(e));
        }
    }

    private synchronized void submit(Frame frame) {
        if (computers.isShutdown()) {
            frame.close();
        } else {
            hold(frame);
            results.add(computers.<@Nullable Frame>submit(() -> compute(frame)));
        }
    }

    private Frame compute(Frame input) {
        Packed graph = pipeline.lower(input.canvas()).convert(format).packed();
        Frame result;
        if (graph instanceof Input(Picture unchanged)) {
            Frame kept = input.share(input.time(), input.length());
            result = hold(Frame.of(Canvas.of(unchanged), input.time(), input.length(), kept::close));
        } else {
            result = hold(targets.take(input.time(), input.length()));
            lastRun = engine.run(graph, result.picture()).report();
        }
        release(input);
        return result;
    }

    private long write(FrameSink sink, ProgressListener listener) throws IOException, InterruptedException {
        OptionalLong expected = source.info().expectedFrames();
        long frames = 0;
        for (Frame frame = nextResult(); frame != null; frame = nextResult()) {
            sink.write(frame);
            release(frame);
            room.release();
            listener.written(++frames, expected);
        }
        return frames;
    }

    private @Nullable Frame nextResult() throws IOException, InterruptedException {
        try {
            return results.take().get();
        } catch (ExecutionException e) {
            switch (e.getCause()) {
                case IOException cause -> throw cause;
                case RuntimeException cause -> throw cause;
                case Error cause -> throw cause;
                case null, default -> throw new IllegalStateException(e);
            }
        }
    }

    private synchronized Frame hold(Frame frame) {
        open.add(frame);
        return frame;
    }

    private synchronized void release(Frame frame) {
        open.remove(frame);
        frame.close();
    }

    /** Frames are given back only once no engine can still be reading or writing them. */
    private void stop(Thread reader) {
        synchronized (this) {
            computers.shutdownNow();
        }
        reader.interrupt();
        computers.close();
        boolean interrupted = Thread.interrupted();
        try {
            reader.join(READER_GRACE);
        } catch (InterruptedException e) {
            interrupted = true;
        }
        synchronized (this) {
            open.forEach(Frame::close);
        }
        targets.close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
