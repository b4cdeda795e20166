package dev.whirl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.cpu.CpuProbe;
import dev.whirl.engine.MemoryProbe;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class BandwidthTest {
    private static final EngineOptions SMALL = EngineOptions.of(EngineKind.CPU).withDeviceMemory(3 << 20);

    @Test
    void theCpuHasReadsAndACopyButNoTransfers() {
        Bandwidth measured = Bandwidth.measure(SMALL);

        assertThat(measured.device().engine()).isEqualTo(EngineKind.CPU);
        assertThat(measured.bufferBytes()).isEqualTo(1 << 20);
        assertThat(measured.reads())
                .allMatch(read -> read.bytesPerSecond() > 0)
                .extracting(read -> read.workingSet() >> 10)
                .containsExactly(16, 32, 64, 128, 256, 512, 1024);
        assertThat(measured.copy()).isPositive().isFinite();
        assertThat(measured.upload()).isEmpty();
        assertThat(measured.download()).isEmpty();
    }

    @Test
    void theBuffersMatchOnlyAfterACopy() {
        try (MemoryProbe probe = new CpuProbe(SMALL)) {
            assertThat(probe.copyMatches()).isFalse();
            probe.copy();
            probe.read(probe.bytes());
            assertThat(probe.copyMatches()).isTrue();
        }
    }

    @Test
    void anInterruptStopsIt() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Bandwidth.measure(SMALL)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
