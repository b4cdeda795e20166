package dev.whirl.engine;

import static dev.whirl.EngineKind.CPU;
import static dev.whirl.EngineKind.TORNADO;
import static dev.whirl.endurance.EnduranceSuite.assertSame;
import static dev.whirl.endurance.EnduranceSuite.noise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.CrossFade;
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
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class AutoEngineTest {
    private static final Logger LOG = Logger.getLogger("dev.whirl");
    private static final Picture INPUT = noise(32, 24, Format.of(Layout.RGB), 1);

    private final List<String> logged = new CopyOnWriteArrayList<>();
    private final FakeEngine cpu = new FakeEngine(CPU, Duration.ofMillis(10));
    private final FakeEngine gpu = new FakeEngine(TORNADO, Duration.ofMillis(1));
    private final AtomicInteger openings = new AtomicInteger();
    private final AutoEngine auto = new AutoEngine(cpu, 1, () -> {
        openings.incrementAndGet();
        return Optional.of(gpu);
    });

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
        return Keep.raw(new Mandelbrot(600, 600, 3 + index, 3, 0.1f, 0.1f, MandelbrotView.MAX_ITERATIONS));
    }

    @Test
    void oneSmallCallNeverStartsTheDevice() {
        assertThat(next(1)).containsExactly(CPU);
        assertThat(openings).hasValue(0);
    }

    @Test
    void repeatedWorkGoesOnWhileTheDeviceIsPreparedAndThenMoves() {
        Semaphore compiler = new Semaphore(0);
        gpu.beforePrepare = compiler::acquireUninterruptibly;
        assertThat(next(50)).containsOnly(CPU);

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
        Overlay overlay = new Overlay(Layer.of(noise(16, 16, Format.of(Layout.RGBA), 2)), 3, 3);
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

        assertThatThrownBy(() -> new CrossFade(INPUT, INPUT).frames(Integer.MAX_VALUE, auto, _ -> {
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
