package dev.whirl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.whirl.conformance.TestPictures;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrossFadeTest {
    private static final Format RGBA = Format.of(Layout.RGBA);

    private static List<byte[]> frames(Picture from, Picture to, int count) {
        List<byte[]> frames = new ArrayList<>();
        new CrossFade(from, to).frames(count, Engines.cpu(), frame -> frames.add(TestPictures.bytes(frame.picture())));
        return frames;
    }

    private static Picture halfway(Picture from, Picture to) {
        return new CrossFade(from, to).frame(0.5, Engines.cpu()).picture();
    }

    @ParameterizedTest
    @CsvSource({"RGBA, U8", "BGR, U8", "NV12, U8", "YUV420, U10", "RGB, U16"})
    void endsAreExactAndAFadeIntoItselfChangesNothing(Layout layout, Depth depth) {
        Picture a = TestPictures.noise(33, 17, Format.of(layout, depth), 1);
        Picture b = TestPictures.noise(33, 17, a.format(), 2);
        assertThat(frames(a, b, 7)).hasSize(7).startsWith(TestPictures.bytes(a)).endsWith(TestPictures.bytes(b));
        assertThat(frames(a, a, 30)).containsOnly(TestPictures.bytes(a));
    }

    @Test
    void hiddenColourDoesNotDarken() {
        Picture half = halfway(TestPictures.flat(1, 1, RGBA, new Rgba(255, 0, 0, 254)), Picture.allocate(1, 1, RGBA));
        assertThat(TestPictures.bytes(half)).containsExactly(255, 0, 0, 127);
    }

    @Test
    void unequalFormatsLoseNeitherColourNorAlphaNorDepth() {
        Picture gray = TestPictures.flat(2, 2, Format.of(Layout.GRAY_ALPHA), Rgba.WHITE);
        Picture red = TestPictures.flat(2, 2, Format.of(Layout.RGB, Depth.U16), new Rgba(255, 1, 1, 255));
        Picture expected = TestPictures.flat(2, 2, RGBA.with(Depth.U16), new Rgba(255, 128, 128, 255));
        assertThat(TestPictures.bytes(halfway(gray, red))).isEqualTo(TestPictures.bytes(expected));
        assertThat(TestPictures.bytes(halfway(red, gray))).isEqualTo(TestPictures.bytes(expected));
    }

    @Test
    void unequalProfilesMeetInSrgb() {
        Metadata linear = Metadata.NONE.withProfile(ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB));
        Picture tagged =
                TestPictures.flat(2, 2, RGBA, new Rgba(55, 55, 55, 255)).with(linear);
        Picture half = halfway(tagged, TestPictures.flat(2, 2, RGBA, new Rgba(128, 128, 128, 255)));
        assertThat(half.metadata().profile()).isNull();
        assertThat(half.sample(0, 0, 1)).isCloseTo(128, within(1.0));
        assertThat(halfway(tagged, tagged).metadata()).isEqualTo(linear);
    }

    @Test
    void refusesUnequalSizesTooFewFramesAndTimesOutsideTheFade() {
        Picture picture = Picture.allocate(4, 3, RGBA);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new CrossFade(picture, Picture.allocate(3, 4, RGBA)))
                .withMessageContaining("4x3 into 3x4");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> frames(picture, picture, 1))
                .withMessageContaining("at least 2");
        for (double t : new double[] {-0.1, 1.1, Double.NaN}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new CrossFade(picture, picture).frame(t, Engines.cpu()))
                    .withMessageContaining("from 0 to 1");
        }
    }
}
