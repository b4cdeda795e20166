package dev.whirl.tornado;

import dev.whirl.Engine;
import dev.whirl.video.Transition;
import dev.whirl.video.TransitionConformance;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TornadoTransitionTest extends TransitionConformance {
    @Override
    protected Engine engine() {
        return TestDevice.engine();
    }

    /** Each format costs a compilation, so by default a few styles that use different kernels stand for all. */
    static List<Transition> styles() {
        return Boolean.getBoolean("whirl.test.full")
                ? List.of(Transition.values())
                : List.of(Transition.RADIAL, Transition.SLIDELEFT);
    }

    @Override
    @ParameterizedTest
    @MethodSource("styles")
    public void matchesTheReference(Transition style) {
        super.matchesTheReference(style);
    }
}
