package dev.whirl.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.whirl.CrossFade;
import dev.whirl.Engine;
import dev.whirl.Format;
import dev.whirl.Histogram;
import dev.whirl.Layout;
import dev.whirl.MandelbrotView;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Rect;
import dev.whirl.Rgba;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Operation;
import dev.whirl.op.Operations;
import dev.whirl.op.composite.Overlay;
import dev.whirl.op.tone.Brightness;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs every operation, and every other call that computes, on one engine against a naive float64 reference. Pictures are
 * noise of awkward sizes, in pitched buffers full of poison. An engine's tests subclass it.
 */
public abstract class ConformanceSuite {
    private static final List<Rect> SMALL =
            List.of(new Rect(0, 0, 1, 1), new Rect(0, 0, 2, 3), new Rect(0, 0, 19, 13), new Rect(0, 0, 4, 22));

    /** Large enough for several tiles. One format in {@link #FORMATS_PER_LARGE} gets it, and at least one. */
    private static final Rect LARGE = new Rect(0, 0, 307, 211);

    private static final int FORMATS_PER_LARGE = 30;

    /** Coprime with the number of formats, and a change of both layout and depth. */
    private static final int FORMAT_STRIDE = 17;

    /** One check, to be made on pictures of many formats and sizes. */
    private interface Check {
        void on(Picture input);
    }

    /** The engine under test. The suite does not close it. */
    protected abstract Engine engine();

    /** How many formats each case runs on; by default all. Fewer rotate from case to case, so that all still occur. */
    protected int formatsPerCase() {
        return TestPictures.FORMATS.size();
    }

    /** Where the rotation starts, so that subclasses with few formats need not all try the same ones. */
    protected int firstFormat() {
        return 0;
    }

    @TestFactory
    public Stream<DynamicTest> conformance() {
        Map<String, Check> checks = new LinkedHashMap<>();
        for (Declaration declaration : Operations.all()) {
            Rule<?> rule = Rule.of(declaration);
            for (Rule.Case sample : rule.cases()) {
                checks.put(
                        checks.size() + " " + Pipeline.of(sample.on(19, 13)), input -> operation(rule, sample, input));
            }
        }
        checks.put("a chain equals its steps one by one", this::chain);
        checks.put("overlay in place", this::overlayInPlace);
        checks.put("cross-fade", this::crossFade);
        checks.put("histogram", this::histogram);
        List<DynamicTest> tests = new ArrayList<>();
        checks.forEach((name, check) -> {
            int turn = tests.size();
            tests.add(dynamicTest(name, () -> onFormatsAndSizes(turn, check)));
        });
        tests.add(dynamicTest("thin and tiny pictures under a wide window", this::wideWindow));
        tests.add(dynamicTest("samples round to nearest", this::rounding));
        tests.add(dynamicTest("mandelbrot", this::mandelbrot));
        return tests.stream();
    }

    private void onFormatsAndSizes(int turn, Check check) {
        List<Format> formats = TestPictures.FORMATS;
        int first = firstFormat() + turn * (formatsPerCase() < formats.size() ? formatsPerCase() : 1);
        for (int k = 0; k < formatsPerCase(); k++) {
            Format format = formats.get((first + k) * FORMAT_STRIDE % formats.size());
            Stream.concat(SMALL.stream(), k % FORMATS_PER_LARGE == 0 ? Stream.of(LARGE) : Stream.empty())
                    .forEach(size -> check.on(TestPictures.noise(size.width(), size.height(), format, size.area())));
        }
    }

    private void operation(Rule<?> rule, Rule.Case sample, Picture input) {
        Operation operation = sample.on(input.width(), input.height());
        assertRuns(Pipeline.of(operation), input, rule.apply(operation, Pixels.of(input)));
    }

    private void assertRuns(Pipeline pipeline, Picture input, Pixels expected) {
        String what = pipeline + " on " + input;
        Canvas planned = pipeline.lower(Canvas.of(input));
        Surface source = Surface.holding(input);
        Surface target = new Surface(planned.width(), planned.height(), planned.format());
        pipeline.run(source.picture(), target.picture(), engine());
        expected.assertMatchedBy(target.picture(), what);
        assertThat(target.paddingIsIntact())
                .as("the target's padding is intact after " + what)
                .isTrue();
        assertThat(source.paddingIsIntact()
                        && Arrays.equals(TestPictures.bytes(source.picture()), TestPictures.bytes(input)))
                .as("the input is unchanged after " + what)
                .isTrue();
    }

    /** Nothing is rounded or subsampled between steps, but what overshoots is limited. */
    private void chain(Picture input) {
        Pipeline pipeline = Pipeline.parse("contrast=1.5,rotate=90,blur=0.7,sharpen=0.7,resize=23:30,invert,box=1");
        Pixels expected = Pixels.of(input);
        for (Operation step : pipeline.operations()) {
            Pixels before = expected.map(
                    expected.format,
                    pixel -> Pixels.vector(pixel.length, c -> Spaces.limited(input.format(), pixel[c])));
            expected = Rule.of(Declaration.of(step.getClass())).apply(step, before);
        }
        assertRuns(pipeline, input, expected);
    }

    private void overlayInPlace(Picture input) {
        for (Rule.Case sample : Rule.of(Declaration.of(Overlay.class)).cases()) {
            Overlay overlay = (Overlay) sample.on(input.width(), input.height());
            Surface surface = Surface.holding(input);
            overlay.applyInPlace(surface.picture(), engine());
            CompositeRules.overlay(overlay, Pixels.of(input))
                    .assertMatchedBy(surface.picture(), overlay + " in place on " + input);
            assertThat(surface.paddingIsIntact())
                    .as("the padding of %s is intact", input)
                    .isTrue();
        }
    }

    private void crossFade(Picture from) {
        Picture to = TestPictures.noise(from.width(), from.height(), from.format(), -2);
        Pixels first = Pixels.of(from).premultiplied();
        Pixels last = Pixels.of(to).premultiplied();
        List<Picture> frames = new ArrayList<>();
        new CrossFade(Surface.holding(from).picture(), to).frames(4, engine(), frame -> frames.add(frame.picture()));
        assertThat(frames).hasSize(4);
        for (int i = 0; i < frames.size(); i++) {
            double t = i / 3.0;
            first.paint((x, y) ->
                            Pixels.vector(first.channels(), c -> (1 - t) * first.at(x, y)[c] + t * last.at(x, y)[c]))
                    .unpremultiplied()
                    .assertMatchedBy(frames.get(i), "frame " + i + " of a cross-fade of " + from);
        }
    }

    private void histogram(Picture input) {
        Histogram histogram = Histogram.of(input, engine());
        Pixels pixels = Pixels.of(input);
        assertThat(histogram.channels()).isEqualTo(pixels.channels());
        for (int c = 0; c < pixels.channels(); c++) {
            // Where float32 and float64 could round a sample differently, it may count on either side.
            long[] surely = new long[Histogram.LEVELS];
            for (int i = 0; i < input.width() * input.height(); i++) {
                double value = pixels.at(i % input.width(), i / input.width())[c];
                int level = ToneRules.nearestLevel(value - 1e-4);
                surely[level] += level == ToneRules.nearestLevel(value + 1e-4) ? 1 : 0;
            }
            long[] counts = histogram.counts(c);
            assertThat(Arrays.stream(counts).sum())
                    .as("the pixels of %s", input)
                    .isEqualTo(input.bounds().area());
            assertThat(IntStream.range(0, counts.length).filter(level -> counts[level] < surely[level]))
                    .as("levels counted short in channel %d of %s", c, input)
                    .isEmpty();
        }
    }

    private void wideWindow() {
        for (Rect size : List.of(
                new Rect(0, 0, 64, 9),
                new Rect(0, 0, 9, 9),
                new Rect(0, 0, 1, 1),
                new Rect(0, 0, 5003, 2),
                new Rect(0, 0, 3, 901))) {
            Picture input = TestPictures.noise(size.width(), size.height(), Format.of(Layout.RGB), 9);
            for (String text : List.of("bilateral=4:80:15", "bilateral=8:80:31", "blur=40", "box=300", "resize=2:1")) {
                Operation step = Rule.step(text);
                operation(Rule.of(Declaration.of(step.getClass())), (_, _) -> step, input);
            }
        }
    }

    private void rounding() {
        for (Layout layout : List.of(Layout.GRAY, Layout.BGRX)) {
            Picture input = TestPictures.flat(19, 3, Format.of(layout), new Rgba(100, 100, 100, 255));
            assertThat(Pipeline.of(new Brightness(0.6))
                            .run(input, engine())
                            .picture()
                            .sample(18, 2, 0))
                    .isEqualTo(101);
            assertThat(Pipeline.of(new Brightness(0.4))
                            .run(input, engine())
                            .picture()
                            .sample(18, 2, 0))
                    .isEqualTo(100);
        }
    }

    /** Float32 moves the chaotic pixels near the set's edge, so only nearly all counts equal those of float64. */
    private void mandelbrot() {
        MandelbrotView view = new MandelbrotView(151, 97, -2, -1.125f, 0.75f, 1.25f, 60);
        Picture counts = view.counts(engine()).picture();
        Picture colors = view.picture(engine()).picture();
        int equal = 0;
        for (int i = 0; i < 151 * 97; i++) {
            int x = i % 151;
            int y = i / 151;
            double[] c = {-2 + x * 2.75 / 151, -1.125 + y * 2.375 / 97};
            int count = 0;
            for (double[] z = c; count < 60 && Math.hypot(z[0], z[1]) <= 2; count++) {
                z = new double[] {z[0] * z[0] - z[1] * z[1] + c[0], 2 * z[0] * z[1] + c[1]};
            }
            boolean black = colors.sample(x, y, 0) + colors.sample(x, y, 1) + colors.sample(x, y, 2) == 0;
            equal += counts.sample(x, y, 0) == count && black == (count == 60) ? 1 : 0;
        }
        assertThat(equal / (151 * 97.0)).isGreaterThan(0.995);
    }
}
