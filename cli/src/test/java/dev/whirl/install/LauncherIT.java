package dev.whirl.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which Java the Unix launcher picks and what it asks of it, told by a {@code java} that prints its arguments. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    private static final Path WHIRL = Command.ROOT.resolve("cli/target/whirl/bin/whirl");

    @TempDir
    Path user;

    @BeforeEach
    void makeFiles() throws IOException {
        Files.write(user.resolve("small.JPG"), new byte[1000]);
        Files.write(user.resolve("large.jpg"), new byte[2 << 20]);
        Files.write(user.resolve("clip.mp4"), new byte[1000]);
        // jvm-flags goes by these names; with no back end it answers -Dwhirl.noDriver.
        Path jars = Files.createDirectories(user.resolve("sdk/share/java/tornado"));
        Files.createFile(jars.resolve("tornado-api-5.2.0-jdk25.jar"));
    }

    @ParameterizedTest
    @CsvSource({
        "'', plain",
        "ops, plain",
        "apply --help --engine tornado, plain",
        "apply small.JPG out.png bilateral=3:25, plain",
        "apply -v --engine auto small.JPG out.png, plain",
        "apply --engine cpu small.JPG out.png, plain",
        "apply large.jpg small.JPG --engine=CPU, vector",
        "apply large.jpg out.png, vector",
        "apply clip.mp4 out.mp4 --device cpu, vector",
        "apply small.JPG out.png --engine tornado, tornado",
        "apply --device=0:0 small.JPG out.png, tornado",
        "devices, tornado",
        "golden, tornado"
    })
    void startsOnlyWhatCanPay(String arguments, String expected) throws Exception {
        assertThat(startFor(arguments)).isEqualTo(expected);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void autoStartsTornadoVmForALargeJobOnlyWithAGpu() throws Exception {
        boolean nvidia = Files.exists(Path.of("/dev/nvidiactl"));
        assumeFalse(!nvidia && Stream.of("/dev/dri", "/dev/dxg").map(Path::of).anyMatch(Files::exists));

        assertThat(startFor("apply clip.mp4 out.mp4")).isEqualTo(nvidia ? "tornado" : "vector");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".sdkman/candidates/java/25.0.1-tem",
                ".jdks/openjdk 25",
                "Library/Java/JavaVirtualMachines/temurin-25.jdk/Contents/Home"
            })
    void passesOverOtherJavasFor25(String place) throws Exception {
        Path wanted = java(place, "25.0.1");
        java(".sdkman/candidates/java/21.0.25-tem", "21.0.25");

        assertThat(launch(java("old", "17.0.15"), "ops")).startsWith(wanted + "/bin/java\n");
    }

    @Test
    void passesArgumentsUnchanged() throws Exception {
        assertThat(launch(java("jdk", "25"), "apply", "a  b", "*", "", "$(c)'\""))
                .contains("\napply\na  b\n*\n\n$(c)'\"\n");
    }

    private String startFor(String arguments) throws Exception {
        String seen = launch(java("jdk", "25"), arguments.isEmpty() ? new String[0] : arguments.split(" "));
        return seen.contains("whirl.noDriver") ? "tornado" : seen.contains("whirl.plainLoops") ? "plain" : "vector";
    }

    private String launch(Path javaHome, String... arguments) throws Exception {
        return new Command(
                        user,
                        Stream.concat(Stream.of(WHIRL), Stream.of(arguments)).toArray())
                .with("HOME", user)
                .with("JAVA_HOME", javaHome)
                .with("JAVA_HOME_25_X64", "")
                .with("JAVA_HOME_25_ARM64", "")
                .with("SDKMAN_DIR", "")
                .with("TORNADOVM_HOME", user.resolve("sdk"))
                .succeed()
                .out();
    }

    private Path java(String place, String version) throws IOException {
        Path home = user.resolve(place);
        Path java = Files.createDirectories(home.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\nprintf '%s\\n' \"$0\" \"$@\"\ncat <&9\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
        Files.writeString(home.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");
        return home;
    }
}
