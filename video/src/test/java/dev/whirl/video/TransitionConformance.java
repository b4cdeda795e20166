package dev.whirl.video;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Depth;
import dev.whirl.Engine;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every transition on one engine, against a naive float64 reference. */
public abstract class TransitionConformance {
    private static final List<Format> FORMATS = List.of(
            Format.of(Layout.YUV420),
            Format.of(Layout.NV12),
            Format.of(Layout.YUV422, Depth.U10),
            Format.of(Layout.RGBA),
            Format.of(Layout.GRAY));
    private static final double[] PROGRESSES = {0, 0.07, 0.3, 0.5, 0.83, 1};

    /** The engine under test, which is not closed here. */
    protected abstract Engine engine();

    @ParameterizedTest
    @EnumSource(Transition.class)
    public void matchesTheReference(Transition style) {
        for (Format format : FORMATS) {
            check(style, 131, 67, format);
        }
        check(style, 1, 1, FORMATS.getFirst());
    }

    private void check(Transition style, int width, int height, Format format) {
        Picture from = TestClips.noise(width, height, format, 1);
        Picture to = TestClips.noise(width, height, format, 2);
        for (double progress : PROGRESSES) {
            Picture poisoned = TestClips.noise(width, height, format, 3);
            engine().run(style.lower(Canvas.of(from), Canvas.of(to), progress).packed(), poisoned);
            assertThat(TestClips.difference(
                            visible(poisoned), visible(new TransitionReference(style, from, to, progress).render())))
                    .as("%s at %s on %s", style, progress, from)
                    .isLessThanOrEqualTo(1);
        }
    }

    /** Blackens what is fully transparent, and so has no colour to compare. */
    private static Picture visible(Picture picture) {
        for (int i = 0; picture.layout().hasAlpha() && i < picture.width() * picture.height() * 3; i++) {
            int x = i / 3 % picture.width();
            int y = i / 3 / picture.width();
            if (picture.sample(x, y, 3) == 0) {
                picture.setSample(x, y, i % 3, 0);
            }
        }
        return picture;
    }

    @ParameterizedTest
    @EnumSource(Transition.class)
    public void startsAndEndsExactly(Transition style) {
        Picture from = TestClips.noise(131, 67, TestClips.YUV, 1);
        Picture to = TestClips.noise(131, 67, TestClips.YUV, 2);
        assertThat(TestClips.difference(style.render(from, to, 0, engine()), from))
                .isZero();
        assertThat(TestClips.difference(style.render(from, to, 1, engine()), to))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource(Transition.class)
    public void progressCompilesNothing(Transition style) {
        Canvas from = Canvas.of(TestClips.noise(131, 67, TestClips.YUV, 1));
        Canvas to = Canvas.of(TestClips.noise(131, 67, TestClips.YUV, 2));
        Packed model = style.lower(from, to, 0.4).packed();
        engine().run(model);
        for (double progress : PROGRESSES) {
            Packed graph = style.lower(from, to, progress).packed();
            assertThat(shape(graph)).isEqualTo(shape(model));
            assertThat(engine().run(graph).report().compilations()).isZero();
        }
    }

    private static List<Object> shape(Packed graph) {
        return new Graph(graph)
                .nodes().stream()
                        .<Object>map(node -> node instanceof Point point
                                ? point.steps().stream().map(Step::getClass).toList()
                                : node.getClass())
                        .toList();
    }
}
