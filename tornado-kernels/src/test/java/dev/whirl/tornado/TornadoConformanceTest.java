package dev.whirl.tornado;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Pipeline;
import dev.whirl.Report;
import dev.whirl.conformance.ConformanceSuite;
import dev.whirl.conformance.TestPictures;
import org.junit.jupiter.api.BeforeAll;

/**
 * The conformance suite on a device. Each format of a case costs a compilation, so by default each case takes one, and the
 * cases cover them all in turn; {@code whirl.test.formats} asks for more, and {@code whirl.test.firstFormat} for others.
 */
class TornadoConformanceTest extends ConformanceSuite {
    @BeforeAll
    static void theDeviceRunsKernels() {
        Report report = Pipeline.parse("invert")
                .run(TestPictures.noise(8, 8, Format.of(Layout.RGB), 1), TestDevice.engine())
                .report();
        assertThat(report.device().engine()).isEqualTo(EngineKind.TORNADO);
        assertThat(report.kernels()).isPositive();
        System.err.println("tested: " + report.device());
    }

    @Override
    protected Engine engine() {
        return TestDevice.engine();
    }

    @Override
    protected int formatsPerCase() {
        return Integer.getInteger("whirl.test.formats", 1);
    }

    @Override
    protected int firstFormat() {
        return Integer.getInteger("whirl.test.firstFormat", 0);
    }
}
