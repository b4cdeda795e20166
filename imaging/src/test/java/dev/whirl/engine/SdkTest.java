package dev.whirl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SdkTest {
    @Test
    void withNoSdkItSaysWhereItLookedAndHowToInstallOne(@TempDir Path home) {
        assertThat(Sdk.whyNotUsed(home, false))
                .contains("no TornadoVM SDK at " + home, "sdk install tornadovm 5.2.0-jdk25", "TORNADOVM_HOME");
    }

    @ParameterizedTest
    @CsvSource({
        "5.2.0-jdk21, false, for another JDK, sdk install tornadovm 5.2.0-jdk25",
        "4.0.0-jdk25, false, another release, sdk install tornadovm 5.2.0-jdk25",
        "5.2.0-jdk25, true, has a driver to load, install the GPU",
        "5.2.0-jdk25, false, started without TornadoVM, jvm-flags"
    })
    void anSdkThatIsNotUsedHasACauseAndARemedy(
            String version, boolean noDriver, String cause, String remedy, @TempDir Path home) throws IOException {
        Path jars = Files.createDirectories(home.resolve("share/java/tornado"));
        Files.createFile(jars.resolve("tornado-api-" + version + ".jar"));

        assertThat(Sdk.whyNotUsed(home, noDriver)).contains(cause, remedy).hasLineCount(1);
    }
}
