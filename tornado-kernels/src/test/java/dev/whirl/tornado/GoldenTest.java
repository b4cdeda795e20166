package dev.whirl.tornado;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.golden.GoldenCase;
import dev.whirl.golden.GoldenCases;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GoldenTest {
    static Stream<Named<GoldenCase>> cases() throws IOException {
        return GoldenCases.builtIn().stream().map(each -> Named.of(each.name(), each));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theDeviceMatchesTheReference(GoldenCase each) {
        assertThat(each.run(TestDevice.engine()).faults()).isEmpty();
    }
}
