package dev.whirl.tornado;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Bandwidth;
import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;
import dev.whirl.engine.Discovery;
import dev.whirl.engine.MemoryProbe;
import java.util.List;
import org.junit.jupiter.api.Test;

class TornadoProbeTest {
    private static EngineOptions small() {
        return TestDevice.options().withDeviceMemory(1 << 20);
    }

    @Test
    void measuresEveryFigureWithinTheMemoryAllowed() {
        Bandwidth measured = Bandwidth.measure(small());

        assertThat(measured.device().engine()).isEqualTo(EngineKind.TORNADO);
        assertThat(measured.bufferBytes()).isEqualTo(256 << 10);
        assertThat(measured.reads()).hasSize(5);
        // A time of zero, from a profiler that was off, would give more than this.
        assertThat(List.of(
                        measured.copy(),
                        measured.upload().orElseThrow(),
                        measured.download().orElseThrow(),
                        measured.reads().getLast().bytesPerSecond()))
                .allMatch(rate -> rate > 0 && rate < 1e14);
    }

    @Test
    void anEarlierProbesCopyDoesNotPassForThisOnes() {
        for (int i = 0; i < 2; i++) {
            try (MemoryProbe probe = Discovery.probe(small())) {
                assertThat(probe.copyMatches()).isFalse();
                probe.copy();
                assertThat(probe.copyMatches()).isTrue();
            }
        }
    }
}
