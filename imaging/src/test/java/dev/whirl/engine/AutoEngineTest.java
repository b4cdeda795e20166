package dev.whirl.engine;

import static dev.whirl.EngineKind.CPU;
import static dev.whirl.EngineKind.TORNADO;
import static dev.whirl.endurance.EnduranceSuite.assertSame;
import static dev.whirl.endurance.EnduranceSuite.noise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.EngineKind;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.MandelbrotView;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Result;
import dev.whirl.WhirlException;
import dev.whirl.graph.Keep;
import dev.whirl.graph.Mandelbrot;
import dev.whirl.graph.Packed;
import dev.whirl.op.Canvas;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class AutoEngineTest {
    private static final Logger LOG = Logger.getLogger("dev.whirl");
    private static final Picture INPUT = noise(1280, 720, Format.of(Layout.RGB), 1);
    private static final Packed UHD = lower("bilateral=3:25:9", 3840, 2160);

    private final List<String> logged = new CopyOnWriteArrayList<>();
    private final FakeEngine cpu = new FakeEngine(CPU, Duration.ofMillis(10));
    private final FakeEngine fewerCores = new FakeEngine(CPU, Duration.ofMillis(20));
    private final FakeEngine gpu = new FakeEngine(TORNADO, Duration.ofMillis(1));
    private final AtomicInteger openings = new AtomicInteger();
    private volatile Runnable beforeOpen = () -> {};
    private volatile boolean started;
    private final AutoEngine auto = new AutoEngine(
            threads -> threads == 16 ? cpu : fewerCores,
            16,
            () -> {
                openings.incrementAndGet();
                beforeOpen.run();
                started = true;
                return Optional.of(gpu);
            },
            () -> started);

    @BeforeEach
    void listen() {
        LOG.setFilter(entry -> !logged.add(new SimpleFormatter().formatMessage(entry)));
    }

    @AfterEach
    void stopListening() {
        LOG.setFilter(null);
    }

    private Result invert() {
        return Pipeline.parse("invert").run(INPUT, auto);
    }

    private static Packed lower(String steps, int width, int height) {
        return Pipeline.parse(steps)
                .lower(Canvas.of(Picture.allocate(width, height, Format.of(Layout.RGB))))
                .packed();
    }

    /** How many of so many calls come before the device is started; the first is as slow as in a new JVM. */
    private int callsBeforeStart(Packed graph, double warmMillis, int calls) {
        Semaphore driver = new Semaphore(0);
        beforeOpen = driver::acquireUninterruptibly;
        cpu.computes = false;
        fewerCores.computes = false;
        for (int i = 0; i < calls && fewerCores.runs.get() == 0; i++) {
            cpu.time = Duration.ofNanos((long) (1e6 * (warmMillis + 800 / Math.pow(i + 1, 2))));
            auto.run(graph, INPUT);
        }
        driver.release();
        return cpu.runs.get();
    }

    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            Thread.onSpinWait();
        }
    }

    private static EngineKind kindOf(Result result) {
        return result.report().device().engine();
    }

    private List<EngineKind> next(int runs) {
        return Stream.generate(() -> kindOf(invert())).limit(runs).toList();
    }

    private static void repeatUntilOnDevice(Supplier<EngineKind> job) {
        while (job.get() != TORNADO) {
            Thread.onSpinWait();
        }
    }

    private void moveToDevice() {
        repeatUntilOnDevice(() -> kindOf(invert()));
    }

    private void failAfter(int runs) {
        int last = gpu.runs.get() + runs;
        gpu.beforeRun = () -> {
            if (gpu.runs.get() > last) {
                throw new WhirlException("fake failed: lost");
            }
        };
    }

    /** It looks like hours of work, but every point escapes at once. */
    private static Packed seeminglyLong(int index) {
        return Keep.raw(new Mandelbrot(1600, 1600, 3 + index, 3, 0.1f, 0.1f, MandelbrotView.MAX_ITERATIONS));
    }

    @Test
    void oneSmallCallNeverStartsTheDevice() {
        assertThat(next(1)).containsExactly(CPU);
        assertThat(openings).hasValue(0);
    }

    @ParameterizedTest
    @CsvSource({
        "saturation=1.5, 64, 64, 0.03, 20000",
        "resize=1280, 1920, 1080, 2.2, 1000",
        "bilateral=3:25:9, 640, 480, 2, 1000",
        "blur=3, 3840, 2160, 4, 20000",
        "bilateral=3:25:9, 3840, 2160, 25, 10"
    })
    void aSavingThatDoesNotRepayTheStartLeavesTheDeviceAlone(
            String steps, int width, int height, double warmMillis, int calls) {
        assertThat(callsBeforeStart(lower(steps, width, height), warmMillis, calls))
                .isEqualTo(calls);
        assertThat(openings).hasValue(0);
    }

    @ParameterizedTest
    @CsvSource({"3840, 2160, 1000, 2, 3", "3840, 2160, 25, 11, 40", "640, 480, 2, 1001, 2000"})
    void theLargerTheSavingTheSoonerTheStart(int width, int height, double warmMillis, int earliest, int latest) {
        assertThat(callsBeforeStart(lower("bilateral=3:25:9", width, height), warmMillis, 5000))
                .isBetween(earliest, latest);
    }

    @Test
    void callsThatShareTheCpuDoNotLookSlow() {
        int callers = 8;
        CyclicBarrier together = new CyclicBarrier(callers);
        cpu.computes = false;
        cpu.time = Duration.ofMillis(3L * callers);
        cpu.beforeRun = () -> assertThatCode(together::await).doesNotThrowAnyException();
        try (ExecutorService threads = Executors.newFixedThreadPool(callers)) {
            for (int i = 0; i < 50 * callers; i++) {
                threads.execute(() -> auto.run(UHD, INPUT));
            }
        }
        assertThat(cpu.runs).hasValue(50 * callers);
        assertThat(openings).hasValue(0);
    }

    @Test
    void aRunningTornadoVmCostsOnlyTheCompilation() {
        started = true;
        moveToDevice();

        assertThat(fewerCores.runs).hasValue(0);
    }

    @Test
    void closingDoesNotWaitForTheStart() {
        Semaphore driver = new Semaphore(0);
        beforeOpen = driver::acquireUninterruptibly;
        next(200);
        await(driver::hasQueuedThreads);

        auto.close();

        assertThat(gpu.closed).isFalse();
        driver.release();
        await(() -> gpu.closed);
        assertThat(gpu.prepared).isFalse();
    }

    @Test
    void aSeriesOfLightJobsDoesNotWait() {
        Packed light = lower("invert", 1920, 1080);
        cpu.computes = false;
        cpu.time = Duration.ofNanos(400_000);

        auto.runSeries(100_000, _ -> light, _ -> {});

        assertThat(openings).hasValue(0);
    }

    @Test
    void repeatedWorkGoesOnWhileTheDeviceIsPreparedAndThenMoves() {
        Semaphore compiler = new Semaphore(0);
        gpu.beforePrepare = compiler::acquireUninterruptibly;
        assertThat(next(200)).containsOnly(CPU);
        assertThat(fewerCores.runs).hasPositiveValue();

        compiler.release();
        moveToDevice();

        assertThat(next(100)).containsOnly(TORNADO);
        assertThat(openings).hasValue(1);
    }

    @Test
    void aLongJobWaitsForTheDevice() {
        assertThat(kindOf(auto.run(seeminglyLong(0)))).isEqualTo(TORNADO);
    }

    @Test
    void workGoesBackIfTheDeviceIsSlower() {
        gpu.time = Duration.ofMillis(30);
        moveToDevice();
        next(10);

        assertThat(Collections.frequency(next(200), TORNADO)).isLessThanOrEqualTo(2);
    }

    @Test
    void workGoesBackIfTheDeviceCompilesEveryTime() {
        gpu.time = Duration.ofMillis(300);
        gpu.compilations = 1;
        moveToDevice();
        next(15);

        assertThat(next(200)).containsOnly(CPU);
    }

    @Test
    void afterAFailureTheCpuFinishesAndItIsLoggedOnce() {
        moveToDevice();
        failAfter(0);

        assertSame(
                invert().picture(),
                Pipeline.parse("invert").run(INPUT, Engines.cpu()).picture());
        assertThat(next(50)).containsOnly(CPU);
        assertThat(logged).containsExactly("fake failed: lost; Whirl goes on with the CPU");
        assertThat(gpu.closed).isTrue();
    }

    @Test
    void aFailureInPlaceBlendsOnce() {
        Overlay overlay = new Overlay(Layer.of(noise(1200, 700, Format.of(Layout.RGBA), 2)), 3, 3);
        repeatUntilOnDevice(() ->
                overlay.applyInPlace(INPUT.copy(), auto).orElseThrow().device().engine());
        failAfter(0);
        Picture surface = INPUT.copy();

        overlay.applyInPlace(surface, auto);

        assertSame(surface, Pipeline.of(overlay).run(INPUT, Engines.cpu()).picture());
        assertThat(logged).hasSize(1);
    }

    @Test
    void aSeriesGoesOnFromTheFrameThatFailed() {
        failAfter(2);
        List<Result> results = new ArrayList<>();
        List<Integer> asked = new ArrayList<>();

        auto.runSeries(
                5,
                i -> {
                    asked.add(i);
                    return seeminglyLong(i);
                },
                results::add);

        assertThat(results).map(AutoEngineTest::kindOf).containsExactly(TORNADO, TORNADO, CPU, CPU, CPU);
        assertThat(asked).endsWith(2, 2, 3, 4);
        assertThat(logged).hasSize(1);
    }

    @Test
    void theCallersOwnFailureInASeriesIsNotTheDevices() {
        WhirlException own = new WhirlException("the disk is full");

        assertThatThrownBy(() -> auto.runSeries(5, AutoEngineTest::seeminglyLong, _ -> {
                    throw own;
                }))
                .isSameAs(own);

        assertThat(gpu.runs).hasValue(1);
        assertThat(logged).isEmpty();
    }

    @Test
    void aDeclinedJobGoesToTheCpuAndOthersKeepTheDevice() {
        moveToDevice();
        gpu.beforeRun = () -> {
            throw new DeclinedException("too large");
        };
        assertThat(kindOf(auto.run(seeminglyLong(0)))).isEqualTo(CPU);
        gpu.beforeRun = () -> {};

        assertThat(kindOf(auto.run(seeminglyLong(0)))).isEqualTo(CPU);
        assertThat(next(5)).containsOnly(TORNADO);
        assertThat(logged).isEmpty();
    }

    @Test
    void aFailureWhilePreparingIsLoggedOnce() {
        gpu.beforePrepare = () -> {
            throw new WhirlException("fake failed: no compiler");
        };
        while (!gpu.closed) {
            assertThat(next(1)).containsOnly(CPU);
        }
        assertThat(next(50)).containsOnly(CPU);
        assertThat(logged).hasSize(1);
    }

    @Test
    void closingFreesTheDeviceQuietlyAndLeavesTheCpu() {
        moveToDevice();
        auto.close();

        assertThat(gpu.closed).isTrue();
        assertThat(next(50)).containsOnly(CPU);
        assertThat(logged).isEmpty();
    }
}
