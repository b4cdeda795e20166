package dev.whirl.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Pictures;
import dev.whirl.install.Command.Outcome;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive, unpacked under a name with spaces and run from elsewhere. */
@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
    private static final Path TARGET = Command.ROOT.resolve("cli/target");
    private static final String NAME = "whirl-" + Command.VERSION;
    private static final Path SAMPLE = Command.ROOT.resolve("samples/pictures/noisy.jpg");

    private static Path home;
    private static Path whirl;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpack(@TempDir Path temporary) throws Exception {
        Path programs = Files.createDirectory(temporary.resolve("my  programs"));
        new Command(programs, "tar", "-xzf", TARGET.resolve(NAME + ".tar.gz")).succeed();
        home = programs.resolve(NAME);
        whirl = home.resolve("bin/whirl");
    }

    @Test
    void filtersAPictureSilentlyThroughAChainOfLinks() throws Exception {
        Path first = Files.createSymbolicLink(folder.resolve("first"), whirl);
        Path link = Files.createSymbolicLink(folder.resolve("second"), Path.of("first"));

        Outcome outcome = new Command(folder, link, "apply", SAMPLE, "smooth one.png", "bilateral=3:25").run();
        Files.delete(first);

        assertThat(outcome).isEqualTo(new Outcome(0, "", ""));
        assertThat(Pictures.read(folder.resolve("smooth one.png")).width())
                .isEqualTo(Pictures.read(SAMPLE).width());
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "POSIX", "xx_XX.UTF-8"})
    void opensNamesWithAccentsInAnyLocale(String locale) throws Exception {
        // The shell spells the name, since this JVM may itself be in such a locale.
        String script = """
                name=$(printf 'caf\\303\\251')
                cp "$1" "$name.jpg" && "$0" apply "$name.jpg" "$name.png" && rm "$name.jpg" "$name.png"
                """;

        new Command(folder, "sh", "-c", script, whirl, SAMPLE)
                .with("LC_ALL", locale)
                .succeed();
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "cpu", "tornado"})
    void anErrorIsOneLineOnStderr(String engine) throws Exception {
        Outcome outcome = new Command(folder, whirl, "apply", "absent.tif", "out.png", "--engine", engine).run();

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({"invert, 0", "'resize=15000:15000,bilateral=3:25:255', 7"})
    void onlyAHeavyPictureIsHandedBackToTheLauncher(String steps, int status) throws Exception {
        Path launcher =
                Files.writeString(folder.resolve("launcher"), "#!/bin/sh\necho \"$WHIRL_HEAVY $1 $3\"\nexit 7\n");
        Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
        Path java = Command.JAVA_HOME.resolve("bin/java");

        Outcome outcome = new Command(
                        folder,
                        java,
                        "-cp",
                        TARGET + "/whirl/lib/*",
                        "dev.whirl.cli.Main",
                        "apply",
                        SAMPLE,
                        "a.png",
                        steps)
                .with("WHIRL_LAUNCHER", launcher)
                .run();

        assertThat(outcome).isEqualTo(new Outcome(status, status == 0 ? "" : "true apply a.png\n", ""));
        assertThat(Files.exists(folder.resolve("a.png"))).isEqualTo(status == 0);
    }

    @Test
    void hasTheVectorApiAndNoWarningAboutIt() throws Exception {
        Outcome outcome = new Command(folder, whirl, "devices").succeed();

        assertThat(outcome.out()).contains("Vector API");
        assertThat(outcome.err()).isEmpty();
    }

    @Test
    void makesAnAotCacheThatTheJvmAccepts() throws Exception {
        new Command(folder, whirl, "--make-aot-cache").succeed();

        Outcome outcome = new Command(folder, whirl, "--version")
                .with("JAVA_OPTS", "-Xlog:class+load")
                .succeed();

        assertThat(outcome.out()).contains("dev.whirl.cli.Main source: shared objects file");
    }

    @Test
    void completesCommandsInBash() throws Exception {
        assumeTrue(Command.exists("bash"), "needs bash");
        String script = """
                source "$0"
                COMP_LINE='whirl dev' COMP_WORDS=(whirl dev) COMP_CWORD=1
                _complete_whirl
                echo "${COMPREPLY[@]}"
                """;

        Outcome outcome = new Command(
                        folder, "bash", "-c", script, home.resolve("share/bash-completion/completions/whirl"))
                .succeed();

        assertThat(outcome.out()).isEqualToIgnoringNewLines("devices");
    }

    @Test
    void theZipHasTheWindowsLauncherAndWhatItReads() throws Exception {
        try (FileSystem zip = FileSystems.newFileSystem(TARGET.resolve(NAME + ".zip"))) {
            assertThat(Files.readString(zip.getPath(NAME, "bin/whirl.cmd"))).doesNotContainPattern("[^\r]\n");
            assertThat(zip.getPath(NAME, "lib/whirl.args")).isRegularFile();
            assertThat(zip.getPath(NAME, "tornado-config/jvm.args")).isRegularFile();
        }
    }
}
