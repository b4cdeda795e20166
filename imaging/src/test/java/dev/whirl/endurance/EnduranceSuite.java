package dev.whirl.endurance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Engine;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.MandelbrotView;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Rect;
import dev.whirl.Result;
import dev.whirl.conformance.TestPictures;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Long and concurrent use of one engine. The tests are short unless {@code whirl.test.full} is true. */
public abstract class EnduranceSuite {
    private static final boolean FULL = Boolean.getBoolean("whirl.test.full");
    private static final Format RGB = Format.of(Layout.RGB);
    private static final List<Pipeline> PIPELINES =
            Stream.of("invert", "blur=1").map(Pipeline::parse).toList();

    /** How to open the engine under test. */
    protected abstract EngineOptions options();

    /** The device memory that an engine holds. */
    protected long deviceBytes(Engine engine) {
        return 0;
    }

    /** Noise that is quick to make at any size. */
    public static Picture noise(int width, int height, Format format, long seed) {
        byte[] bytes = new byte[Math.toIntExact(format.bytes(width, height))];
        new Random(seed).nextBytes(bytes);
        return Picture.wrap(width, height, format, MemorySegment.ofArray(bytes));
    }

    /** Asserts that two unpadded pictures have the same samples. */
    public static void assertSame(Picture actual, Picture expected) {
        actual.require(expected.width(), expected.height(), expected.format());
        assertThat(actual.plane(0).bytes().mismatch(expected.plane(0).bytes()))
                .as("the first byte that differs in %s", actual)
                .isEqualTo(-1);
    }

    @Test
    public void threadsSharePipelinesWhileOthersOpenAndCloseEngines() throws Exception {
        List<Picture> inputs = IntStream.range(0, 8)
                .mapToObj(i -> noise(150 + i, 100 - i, RGB, i))
                .toList();
        try (Engine shared = Engines.open(options());
                ExecutorService threads = Executors.newCachedThreadPool()) {
            List<Picture> expected = IntStream.range(0, inputs.size())
                    .mapToObj(i -> pipeline(i).run(inputs.get(i), shared).picture())
                    .toList();
            List<Callable<Integer>> tasks = new ArrayList<>();
            for (int thread = 0; thread < 16; thread++) {
                Random random = new Random(thread);
                tasks.add(() -> {
                    for (int i : random.ints(FULL ? 500 : 20, 0, inputs.size()).toArray()) {
                        assertSame(pipeline(i).run(inputs.get(i), shared).picture(), expected.get(i));
                    }
                    return 0;
                });
            }
            for (int thread = 0; thread < 2; thread++) {
                tasks.add(() -> {
                    for (int i = 0; i < (FULL ? 6 : 1); i++) {
                        try (Engine own = Engines.open(options())) {
                            assertSame(pipeline(i).run(inputs.get(i), own).picture(), expected.get(i));
                        }
                        System.gc();
                    }
                    return 0;
                });
            }
            for (Future<Integer> task : threads.invokeAll(tasks)) {
                task.get();
            }
        }
    }

    private static Pipeline pipeline(int index) {
        return PIPELINES.get(index % PIPELINES.size());
    }

    @Test
    public void memoryThreadsAndCompilationsLevelOffOverManySizes() throws IOException {
        int calls = FULL ? 10_000 : 1000;
        int longest = FULL ? 1200 : 240;
        Random random = new Random(8);
        Picture source = noise(longest, longest, RGB, 1);
        List<Picture> inputs = Stream.generate(() -> source.view(
                        new Rect(0, 0, random.nextInt(longest / 4, longest), random.nextInt(longest / 4, longest))))
                .limit(FULL ? 500 : 200)
                .toList();
        List<Usage> usages = new ArrayList<>();
        int[] compilations = new int[10];
        try (Engine engine = Engines.open(options())) {
            for (int tenth = 0; tenth < 10; tenth++) {
                for (int call = 0; call < calls / 10; call++) {
                    int i = (tenth * calls / 10 + call) % inputs.size();
                    Result result = pipeline(i).run(inputs.get(i), engine);
                    compilations[tenth] += result.report().compilations();
                    if (call == 0) {
                        Picture onCpu =
                                pipeline(i).run(inputs.get(i), Engines.cpu()).picture();
                        assertThat(TestPictures.largestDifference(result.picture(), onCpu))
                                .isLessThanOrEqualTo(1);
                    } else if (call % 250 == 0) {
                        System.gc();
                    }
                }
                usages.add(Usage.measure(deviceBytes(engine)));
                System.err.println("after " + (tenth + 1) * calls / 10 + " calls: " + usages.getLast() + ", "
                        + compilations[tenth] + " more compilations");
            }
        }
        Usage half = usages.get(4);
        Usage end = usages.getLast();
        assertThat(end.heap()).isLessThanOrEqualTo(half.heap() + 8);
        assertThat(end.resident())
                .isLessThanOrEqualTo(half.resident() + Math.max(0, end.committed() - half.committed()) + 128);
        assertThat(end.device()).isLessThanOrEqualTo(half.device());
        // Pools start a thread for each core, but only when they are first wanted.
        assertThat(end.threads())
                .isLessThanOrEqualTo(half.threads() + Runtime.getRuntime().availableProcessors());
        assertThat(IntStream.of(compilations).sum()).isLessThan(inputs.size() / 10);
        assertThat(IntStream.of(compilations).skip(5).sum()).isZero();
    }

    @Test
    public void aPictureFarLargerThanTheDeviceMemoryGivesTheSamePixels() {
        Picture input = FULL ? noise(12_000, 8336, RGB, 2) : noise(1200, 840, RGB, 2);
        Pipeline pipeline = Pipeline.parse("bilateral=1:25");
        long cap = FULL ? 256 << 20 : 3 << 20;
        try (Engine capped = Engines.open(options().withDeviceMemory(cap));
                Engine roomy = Engines.open(options().withDeviceMemory(8L << 30))) {
            Result tiled = pipeline.run(input, capped);
            Result whole = pipeline.run(input, roomy);
            System.err.println(input + " in " + tiled.report().downloads() + " tiles, holding "
                    + (deviceBytes(capped) >> 20) + " MiB: " + tiled.report());

            assertSame(tiled.picture(), whole.picture());
            assertThat(deviceBytes(capped)).isLessThanOrEqualTo(cap);
            assertThat(whole.report().downloads()).isLessThanOrEqualTo(1);
            assertThat(tiled.report().downloads())
                    .isGreaterThanOrEqualTo(4 * whole.report().downloads());
        }
    }

    @Test
    public void anInterruptStopsLongWorkAndLeavesTheEngineUsable() throws Exception {
        // Inside the set, every pixel takes every step: minutes on a CPU. A GPU may finish, and then starts again.
        MandelbrotView endless = MandelbrotView.around(8000, 8000, -0.1, 0, 100, 20_000);
        MandelbrotView small = MandelbrotView.around(64, 64, -0.5, 0, 1, 50);
        try (Engine engine = Engines.open(options().withDeviceMemory(1 << 20))) {
            Picture before = small.counts(engine).picture();
            CountDownLatch started = new CountDownLatch(1);
            FutureTask<Boolean> flagStaysSet = new FutureTask<>(() -> {
                started.countDown();
                assertThatThrownBy(() ->
                                Stream.generate(() -> endless.counts(engine)).allMatch(Objects::nonNull))
                        .isInstanceOf(CancellationException.class);
                return Thread.currentThread().isInterrupted();
            });
            Thread caller = Thread.ofPlatform().daemon().start(flagStaysSet);
            started.await();
            Thread.sleep(Duration.ofMillis(300));
            caller.interrupt();

            assertThat(flagStaysSet.get(10, TimeUnit.SECONDS)).isTrue();
            assertSame(small.counts(engine).picture(), before);
        }
    }

    @Test
    public void aProgramExitsWithoutClosingAndPrintsNothing(@TempDir Path folder) throws Exception {
        String device = options().device();
        String choice = device == null ? "-Dwhirl.engine=" + options().kind() : "-Dwhirl.device=" + device;
        ChildJvm.run(folder, List.of(choice), NeverCloses.class).assertQuietSuccess();
    }

    static final class NeverCloses {
        private NeverCloses() {}

        public static void main(String[] args) {
            Picture input = noise(1000, 600, RGB, 3);
            assertThat(pipeline(0).apply(input).sample(9, 9, 0)).isEqualTo(255 - input.sample(9, 9, 0));
        }
    }
}
