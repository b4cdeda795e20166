package dev.whirl.samples.studio.model;

import static dev.whirl.samples.Fixtures.distance;
import static dev.whirl.samples.Fixtures.pixels;
import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Depth;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Rect;
import dev.whirl.op.geometry.Interpolation;
import dev.whirl.op.geometry.Resize;
import dev.whirl.samples.Fixtures;
import dev.whirl.samples.scene.Scene;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PreviewTest {
    private static final Picture SCENE = Picture.of(Scene.noisy(320));
    private static final Viewport SMALL = Viewport.fitting(150, 100);

    private final Preview preview = new Preview();

    private static Subject filtered(Picture picture, String text) {
        return new Subject.Filtered(picture, Chain.of(Pipeline.parse(text)));
    }

    private Shot whole(Picture picture, String text, Viewport view) {
        return preview.whole(filtered(picture, text), Engines.cpu(), view);
    }

    @Test
    void thePreviewIsTheFullSizeResultReduced() {
        Picture saved = Pipeline.parse("bilateral=3:25,blur=4").apply(SCENE);
        Plate reduced = whole(SCENE, "bilateral=3:25,blur=4", SMALL).after();
        Plate actual =
                whole(SCENE, "bilateral=3:25,blur=4", SMALL.zoomed(1, 0, 0)).after();

        assertThat(reduced.width()).isLessThan(150);
        assertThat(pixels(Picture.of(reduced.image())))
                .isEqualTo(pixels(Pipeline.of(new Resize(reduced.width(), reduced.height(), Interpolation.AREA))
                        .apply(saved)));
        assertThat(pixels(Picture.of(actual.image()))).isEqualTo(pixels(saved));
    }

    @ParameterizedTest
    @CsvSource({"BGRX, 0", "BGRX, 3", "RGBA, 0.7", "GRAY, 1", "YUV420, 0", "YUV420, 1"})
    void aDragComputesOnlyWhatShowsAndGivesTheSamePixels(Layout layout, double zoom) {
        Subject subject = filtered(SCENE.convert(Format.of(layout)), "bilateral=2:25,equalize");
        Viewport view = SMALL.showing(320, 180).zoomed(zoom, 33, 21);

        Plate all = preview.whole(subject, Engines.cpu(), view).after();
        Plate part = preview.visible(subject, Engines.cpu(), view, 0.5).after();

        Rect shown = view.pixelsIn(view.rightOf(0.5), all.width(), all.height());
        assertThat(part.part()).isEqualTo(shown);
        assertThat(shown.width()).isLessThanOrEqualTo(all.width() / 2 + 1);
        assertThat(distance(Picture.of(part.image()), Picture.of(all.image()).view(shown)))
                .isLessThan(0.1);
    }

    @Test
    void zoomingDoesNotComputeTheResultAgain() {
        Shot first = whole(SCENE, "blur=2", SMALL);

        assertThat(whole(SCENE, "blur=2", SMALL.zoomed(2, 0, 0)).report()).isSameAs(first.report());
        assertThat(whole(SCENE, "blur=3", SMALL).report()).isNotSameAs(first.report());
    }

    @Test
    void theOriginalIsOfferedOnlyWhereItLinesUp() {
        assertThat(whole(SCENE, "resize=width=101", SMALL).before()).isNotNull();
        assertThat(whole(SCENE, "rotate=90", SMALL).before()).isNull();
    }

    @ParameterizedTest
    @EnumSource(Depth.class)
    void greyIsShownAtItsOwnLevel(Depth depth) {
        Picture grey = Fixtures.flat(300, 200, 0x808080).convert(Format.of(Layout.GRAY, depth));

        assertThat(whole(grey, "blur=1", SMALL).after().image().getRGB(5, 5)).isEqualTo(0xff808080);
    }

    @ParameterizedTest
    @EnumSource(names = {"RGB", "RGBA", "GRAY", "GRAY_ALPHA"})
    void aColourProfileIsApplied(Layout layout) {
        ICC_Profile linear = ICC_Profile.getInstance(layout.isGray() ? ColorSpace.CS_GRAY : ColorSpace.CS_LINEAR_RGB);
        Picture picture = Picture.allocate(1, 1, Format.of(layout)).with(Metadata.NONE.withProfile(linear));
        for (int channel = 0; channel < layout.channels(); channel++) {
            picture.setSample(0, 0, channel, 128);
        }

        Shot shot = whole(picture, "blur=1", SMALL);

        for (Plate plate : List.of(shot.before(), shot.after())) {
            assertThat(plate.image().getRGB(0, 0) & 255).isBetween(187, 189);
            assertThat(plate.image().getRGB(0, 0) >>> 24).isEqualTo(layout.hasAlpha() ? 128 : 255);
        }
    }
}
