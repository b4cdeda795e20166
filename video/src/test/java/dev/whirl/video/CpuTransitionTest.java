package dev.whirl.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Engine;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import org.junit.jupiter.api.Test;

final class CpuTransitionTest extends TransitionConformance {
    @Override
    protected Engine engine() {
        return Engines.cpu();
    }

    @Test
    void refusesOtherSizesAndProgresses() {
        Picture small = TestClips.noise(4, 4, TestClips.YUV, 1);
        assertThatThrownBy(() -> Transition.FADE.render(small, TestClips.numbered(0), 0.5, engine()))
                .hasMessageContaining("4x4 and 64x48");
        assertThatThrownBy(() -> Transition.FADE.render(small, small, Double.NaN, engine()))
                .hasMessageContaining("from 0 to 1");
    }

    @Test
    void greyGivesWayToColour() {
        Picture red = TestClips.flat(4, 4, Format.of(Layout.RGB), 255, 0, 0);
        Picture end = Transition.WIPEUP.render(TestClips.flat(4, 4, Format.of(Layout.GRAY), 9), red, 1, engine());
        assertThat(TestClips.difference(end, red)).isZero();
    }
}
