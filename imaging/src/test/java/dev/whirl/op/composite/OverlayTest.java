package dev.whirl.op.composite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.whirl.Depth;
import dev.whirl.Engine;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Rect;
import dev.whirl.Rgba;
import dev.whirl.conformance.TestPictures;
import dev.whirl.op.Canvas;
import dev.whirl.op.Operation;
import dev.whirl.op.filter.JointBilateral;
import dev.whirl.op.geometry.Anchor;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OverlayTest {
    private static final Format RGBA = Format.of(Layout.RGBA);

    private final Layer sprite = Layer.of(TestPictures.noise(7, 6, RGBA, 1));

    @ParameterizedTest
    @EnumSource(names = {"BGR", "BGRX", "YUV422", "YUV420", "NV12"})
    void inPlaceEqualsTheStepAtEveryOffset(Layout layout) {
        Picture input = TestPictures.noise(11, 9, Format.of(layout), 2);
        for (int y = -7; y <= 10; y++) {
            for (int x = -8; x <= 12; x++) {
                Overlay overlay = new Overlay(sprite, x, y);
                Picture surface = input.copy();
                overlay.applyInPlace(surface, Engines.cpu());
                assertThat(TestPictures.bytes(surface))
                        .as("at (%d, %d)", x, y)
                        .isEqualTo(TestPictures.bytes(
                                Pipeline.of(overlay).run(input, Engines.cpu()).picture()));
            }
        }
    }

    @Test
    void inPlaceHandsTheEngineOnlyTheCoveredArea() {
        List<Rect> areas = new ArrayList<>();
        Engine spy = (graph, target) -> {
            areas.add(graph.bounds());
            return Engines.cpu().run(graph, target);
        };
        Picture surface = Picture.allocate(1920, 1080, Format.of(Layout.NV12));
        assertThat(new Overlay(sprite, 101, 51).applyInPlace(surface, spy)).isPresent();
        assertThat(new Overlay(sprite, 1920, 0).applyInPlace(surface, spy)).isEmpty();
        assertThat(areas).containsExactly(new Rect(0, 0, 8, 8));
    }

    @Test
    void anchorsMeasureInwards() {
        Picture white = TestPictures.flat(1, 1, RGBA, Rgba.WHITE);
        Picture surface = Picture.allocate(9, 9, Format.of(Layout.GRAY));
        new Overlay(Layer.of(white), 2, 1, Anchor.BOTTOM_RIGHT, 1).applyInPlace(surface, Engines.cpu());
        assertThat(surface.sample(6, 7, 0)).isEqualTo(255);
    }

    @Test
    void aSpriteWithAProfileKeepsItsLook() {
        Metadata linear = Metadata.NONE.withProfile(ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB));
        Layer gray = Layer.of(
                TestPictures.flat(2, 2, RGBA, new Rgba(55, 55, 55, 255)).with(linear));
        Picture surface = Picture.allocate(2, 2, Format.of(Layout.RGB));
        new Overlay(gray, 0, 0).applyInPlace(surface, Engines.cpu());
        assertThat(surface.sample(1, 1, 1)).isCloseTo(128, within(1.0));
    }

    @Test
    void paddingSamplesStay() {
        byte[] bytes = {1, 2, 3, 4};
        Picture surface = Picture.wrap(1, 1, Format.of(Layout.BGRX), MemorySegment.ofArray(bytes));
        new Overlay(Layer.of(TestPictures.flat(1, 1, RGBA, new Rgba(10, 20, 30, 255))), 0, 0)
                .applyInPlace(surface, Engines.cpu());
        assertThat(bytes).containsExactly(30, 20, 10, 4);
    }

    @Test
    void aLayerKeepsItsOwnPixelsAndConvertsThemOnce() {
        Picture picture = TestPictures.noise(3, 3, Format.of(Layout.BGRA), 3);
        Layer layer = Layer.of(picture);
        assertThat(layer).isEqualTo(Layer.of(picture));
        picture.setSample(2, 2, 0, 255 - picture.sample(2, 2, 0));
        assertThat(layer).isNotEqualTo(Layer.of(picture));
        assertThat(layer.rgba(Depth.U8)).isSameAs(layer.rgba(Depth.U8));
    }

    @Test
    void aMaskOrGuideOfAnotherSizeIsRefused() {
        Canvas canvas = Canvas.of(Picture.allocate(9, 9, RGBA));
        for (Operation operation : List.of(new Mask(sprite, Mask.Source.LUMA), new JointBilateral(sprite, 3, 25))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> operation.lower(canvas))
                    .withMessageContainingAll("7x6", "9x9");
        }
    }
}
