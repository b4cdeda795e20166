package dev.whirl.tornado;

import static dev.whirl.endurance.EnduranceSuite.assertSame;
import static dev.whirl.endurance.EnduranceSuite.noise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Engine;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Result;
import dev.whirl.WhirlException;
import dev.whirl.conformance.TestPictures;
import dev.whirl.engine.DeclinedException;
import dev.whirl.engine.DeviceEngine;
import dev.whirl.graph.Packed;
import dev.whirl.op.Canvas;
import dev.whirl.op.PipelineText;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jobs that are too large or too long for one plan. */
class TilingTest {
    private static final long CAP = 3 << 20;
    private static final Format RGB = Format.of(Layout.RGB);
    private static final Overlay OVERLAY = new Overlay(Layer.of(noise(601, 451, Format.of(Layout.RGBA), 2)), 33, -7);

    private static DeviceEngine capped() {
        return (DeviceEngine) Engines.open(TestDevice.options().withDeviceMemory(CAP));
    }

    private static Picture assertTiledEqualsWhole(Pipeline pipeline, Picture input) {
        try (Engine engine = capped()) {
            Result tiled = pipeline.run(input, engine);
            Result whole = pipeline.run(input, TestDevice.engine());

            assertThat(tiled.report().downloads()).isGreaterThan(1);
            assertThat(whole.report().downloads()).isOne();
            assertThat(((TornadoEngine) engine).deviceBytes()).isLessThanOrEqualTo(CAP);
            assertSame(tiled.picture(), whole.picture());
            return whole.picture();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "median=1,sobel | RGB",
                "resize=333:777 | RGBA",
                "resize=40:30 | RGB",
                "rotate=90 | YUV420",
                "rotate=17 | RGB",
                "blur=14 | RGB",
                "bilateralgrid=8:25 | RGB"
            })
    void tilesEqualTheWhole(String pipeline, Layout layout) {
        assertTiledEqualsWhole(Pipeline.parse(pipeline), noise(613, 419, Format.of(layout), 1));
    }

    @Test
    void tilesAreEqualizedByTheWholePicturesHistogram() {
        assertTiledEqualsWhole(Pipeline.parse("equalize"), noise(150, 1700, RGB, 1));
    }

    @Test
    void anOverlayOnNv12IsTiledAlsoInPlace() {
        Picture surface = noise(701, 503, Format.of(Layout.NV12), 1);
        Picture expected = assertTiledEqualsWhole(Pipeline.of(OVERLAY), surface);
        try (Engine engine = capped()) {
            assertThat(OVERLAY.applyInPlace(surface, engine).orElseThrow().downloads())
                    .isGreaterThan(1);
        }
        assertSame(surface, expected);
    }

    @Test
    void aFailureAfterSomeTilesLeavesAnInPlaceTargetAsItWas() {
        Picture surface = noise(701, 503, RGB, 1);
        Picture before = surface.copy();
        AtomicInteger tiles = new AtomicInteger();
        Tiler tiler = new Tiler(
                program -> program.needs.bytes() < CAP / 3,
                (_, part) -> {
                    part.setSample(0, 0, 0, 255 - before.sample(0, 0, 0));
                    if (tiles.incrementAndGet() == 2) {
                        throw new WhirlException("lost");
                    }
                },
                Engines.devices().getFirst());

        assertThatThrownBy(() -> tiler.compute(OVERLAY.lower(Canvas.of(surface)).packed(), surface))
                .hasMessage("lost");
        assertSame(surface, before);
    }

    @Test
    void aJobWhoseTilesWouldBeNearlyAllBorderIsDeclined() {
        try (Engine engine = capped()) {
            assertThatThrownBy(() ->
                            Pipeline.parse("bilateral=60:25,bilateral=60:25").run(noise(1500, 1500, RGB, 1), engine))
                    .isInstanceOf(DeclinedException.class)
                    .hasMessageContaining("whirl.deviceMemoryMb");
        }
    }

    @Test
    void aTiledJobIsPreparedOnlyOnceItsTilesAreCompiled() {
        Packed graph = Pipeline.parse("invert")
                .lower(Canvas.of(noise(613, 419, RGB, 1)))
                .packed();
        try (DeviceEngine engine = capped()) {
            assertThat(engine.isPrepared(graph)).isFalse();
            engine.prepare(graph);
            assertThat(engine.isPrepared(graph)).isTrue();
            assertThat(engine.run(graph).report().compilations()).isZero();
        }
    }

    @Test
    void theLongestPipelineRunsInSeveralPlans() {
        Pipeline longest = Pipeline.parse(String.join(
                ",", Collections.nCopies(PipelineText.MAX_STEPS / 4, "flip=vertical,invert,rotate=90,invert")));
        Picture input = noise(40, 40, RGB, 1);

        Result result = longest.run(input, TestDevice.engine());

        assertThat(result.report().kernels()).isGreaterThan(Program.MAX_LAUNCHES);
        assertThat(TestPictures.largestDifference(
                        result.picture(), longest.run(input, Engines.cpu()).picture()))
                .isZero();
    }
}
