package dev.whirl.tornado;

import static dev.whirl.endurance.EnduranceSuite.assertSame;
import static dev.whirl.endurance.EnduranceSuite.noise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.CrossFade;
import dev.whirl.Engine;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Result;
import dev.whirl.WhirlException;
import dev.whirl.engine.DeviceEngine;
import dev.whirl.graph.Packed;
import dev.whirl.op.Canvas;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** When plans are compiled, kept and closed. */
class PlanReuseTest {
    private static final Format RGB = Format.of(Layout.RGB);
    private static final Picture INPUT = noise(200, 150, RGB, 1);

    private static Packed graph(String pipeline, Picture input) {
        return Pipeline.parse(pipeline).lower(Canvas.of(input)).packed();
    }

    private static TornadoEngine open() {
        return (TornadoEngine) Engines.open(TestDevice.options());
    }

    private static void assertOnlyTheFirstCompiles(IntFunction<Result> runs) {
        var _ = runs.apply(0);
        for (int i = 1; i < 6; i++) {
            assertThat(runs.apply(i).report().compilations()).as("run %d", i).isZero();
        }
    }

    @Test
    void newNumbersAndNearbySizesCompileNothing() {
        Engine engine = TestDevice.engine();
        Layer sprite = Layer.of(noise(40, 30, Format.of(Layout.RGBA), 2));
        CrossFade fade = new CrossFade(INPUT, noise(200, 150, RGB, 3));

        assertOnlyTheFirstCompiles(i -> engine.run(graph("bilateral=1:" + (10 + 7 * i), INPUT)));
        assertOnlyTheFirstCompiles(i -> engine.run(graph("bilateral=1:25", noise(200 + i, 150 - i, RGB, i))));
        assertOnlyTheFirstCompiles(
                i -> Pipeline.of(new Overlay(sprite, 5 - 7 * i, 31 * i)).run(INPUT, engine));
        assertOnlyTheFirstCompiles(i -> fade.frame(i / 5.0, engine));
    }

    @Test
    void preparingReadsNoPictureAndLeavesNothingToCompile() {
        Packed gone;
        try (Arena arena = Arena.ofShared()) {
            gone = graph("invert", Picture.wrap(200, 150, RGB, arena.allocate(RGB.bytes(200, 150))));
        }
        Packed graph = graph("invert", INPUT);
        try (DeviceEngine engine = open()) {
            assertThat(engine.isPrepared(graph)).isFalse();
            engine.prepare(gone);
            assertThat(engine.isPrepared(graph)).isTrue();

            Result result = engine.run(graph);
            assertThat(result.report().compilations()).isZero();
            assertSame(result.picture(), Engines.cpu().run(graph).picture());
        }
    }

    @Test
    void aBusyDeviceHoldsUpNeitherQuestionsNorInterrupts() throws Exception {
        Packed graph = graph("invert", INPUT);
        try (TornadoEngine engine = open()) {
            CompletableFuture<Boolean> free = new CompletableFuture<>();
            var _ = DeviceThread.submit("busy", free::join);
            try {
                FutureTask<Result> run = new FutureTask<>(() -> engine.run(graph));
                Thread caller = Thread.ofPlatform().daemon().start(run);
                while (engine.deviceBytes() == 0) {
                    Thread.sleep(1);
                }
                assertThat(engine.isPrepared(graph)).isFalse();
                caller.interrupt();
                assertThatThrownBy(() -> run.get(30, TimeUnit.SECONDS)).hasCauseInstanceOf(CancellationException.class);
            } finally {
                free.complete(true);
            }
            assertSame(engine.run(graph).picture(), Engines.cpu().run(graph).picture());
        }
    }

    @Test
    void theLeastRecentlyUsedPlanMakesRoom() {
        long cap = 1 << 20;
        try (TornadoEngine engine =
                (TornadoEngine) Engines.open(TestDevice.options().withDeviceMemory(cap))) {
            List<Packed> graphs = new ArrayList<>();
            for (Layout layout : List.of(Layout.RGB, Layout.BGR, Layout.RGBA, Layout.BGRA)) {
                Packed graph = graph("invert", noise(192, 144, Format.of(layout), 1));
                graphs.add(graph);
                assertSame(engine.run(graph).picture(), Engines.cpu().run(graph).picture());
                engine.run(graphs.getFirst());
                assertThat(engine.deviceBytes()).isLessThanOrEqualTo(cap);
            }
            assertThat(graphs).map(engine::isPrepared).containsExactly(true, false, true, true);
        }
    }

    @Test
    void aSeriesThatReadsOtherPartsOfItsPictureGetsThem() {
        IntFunction<Packed> pan = i -> graph("crop=64:48:" + 10 * i + ":" + 7 * i + ",invert", INPUT);
        List<Result> frames = new ArrayList<>();

        TestDevice.engine().runSeries(3, pan, frames::add);

        for (int i = 0; i < 3; i++) {
            assertSame(frames.get(i).picture(), Engines.cpu().run(pan.apply(i)).picture());
        }
    }

    @Test
    void closingDuringASeriesFreesEverythingAndRefusesMoreWork() {
        Packed graph = graph("invert", INPUT);
        TornadoEngine engine = open();

        engine.runSeries(2, _ -> graph, _ -> engine.close());

        assertThat(engine.deviceBytes()).isZero();
        assertThatThrownBy(() -> engine.run(graph))
                .isInstanceOf(WhirlException.class)
                .hasMessageContaining("is closed");
    }
}
