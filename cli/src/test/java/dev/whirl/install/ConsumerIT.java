package dev.whirl.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.install.Command.Outcome;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Installs Whirl into a throwaway Maven repository, and builds and runs the project in src/test/consumer against it. */
@DisabledOnOs(OS.WINDOWS)
class ConsumerIT {
    private static final Path JAVA = Command.JAVA_HOME.resolve("bin/java");
    private static final boolean HAS_KERNELS = ClassLoader.getSystemResource("dev/whirl/tornado") != null;
    private static final String ON_CPU = "CPU ff646464\n";
    private static final String ON_DEVICE = "TORNADO ff646464\n";

    @Nested
    class FromTheCheckout extends Installed {
        @Override
        void fetchSources(Path sources) throws IOException {
            // A copy, since Maven is busy in the checkout's own target folders.
            copy(Command.ROOT, sources);
        }
    }

    @Nested
    class FromAClone extends Installed {
        @Override
        void fetchSources(Path sources) throws Exception {
            assumeTrue(Files.exists(Command.ROOT.resolve(".git")) && Command.exists("git"), "needs a git checkout");
            new Command(Command.ROOT, "git", "clone", "--quiet", Command.ROOT.toUri(), sources).succeed();
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Installed {
        private Path repository;
        private Path sources;
        private Path project;

        abstract void fetchSources(Path sources) throws Exception;

        @BeforeAll
        void install(@TempDir Path folder) throws Exception {
            repository = folder.resolve("repository");
            sources = folder.resolve("whirl");
            project = folder.resolve("consumer");
            Path shared = Path.of(System.getProperty("whirl.repository"));
            linkAllBut("dev", shared, repository);
            linkAllBut("whirl", shared.resolve("dev"), repository.resolve("dev"));
            fetchSources(sources);
            copy(Command.ROOT.resolve("cli/src/test/consumer"), project);

            String modules = HAS_KERNELS ? "-Ptornado -pl tornado-kernels" : "-pl imaging";
            maven(sources, modules + " -am -Dmaven.test.skip install");
        }

        /** JUnit would warn of each link that leaves its folder. */
        @AfterAll
        void unlink() throws IOException {
            try (Stream<Path> links = Files.find(repository, 2, (_, attributes) -> attributes.isSymbolicLink())) {
                for (Path link : links.toList()) {
                    Files.delete(link);
                }
            }
        }

        @Test
        void shipsAModuleWithSourcesAndJavadoc() {
            Path folder = repository.resolve("dev/whirl/whirl-imaging/" + Command.VERSION);
            String name = "whirl-imaging-" + Command.VERSION;

            assertThat(folder.resolve(name + "-sources.jar")).isNotEmptyFile();
            assertThat(folder.resolve(name + "-javadoc.jar")).isNotEmptyFile();
            assertThat(ModuleFinder.of(folder.resolve(name + ".jar")).find("dev.whirl.imaging"))
                    .hasValueSatisfying(module ->
                            assertThat(module.descriptor().isAutomatic()).isFalse());
        }

        @Test
        void runsOnPlainJava() throws Exception {
            Outcome outcome = new Command(project, JAVA, "-cp", build(""), "Smooth").run();

            assertThat(outcome).isEqualTo(new Outcome(0, ON_CPU, ""));
        }

        @Test
        void runsOnTheDeviceWithTheKernelsAndTheFlags() throws Exception {
            assumeADevice();
            Path flags = Files.writeString(
                    project.resolve("gpu.args"),
                    new Command(project, sources.resolve("tornado-config/jvm-flags"))
                            .succeed()
                            .out());

            Outcome outcome = new Command(
                            project, JAVA, "@" + flags, "-Dwhirl.engine=tornado", "-cp", build("-Pgpu"), "Smooth")
                    .succeed();

            assertThat(outcome.out()).isEqualTo(ON_DEVICE);
        }

        @Test
        void runsUnderTornadoVmsOwnLauncher() throws Exception {
            assumeADevice();
            Path sdk = Path.of(Objects.requireNonNullElse(
                    System.getenv("TORNADOVM_HOME"), System.getenv("HOME") + "/.sdkman/candidates/tornadovm/current"));
            Path tornado = sdk.resolve("bin/tornado");
            Command check = new Command(project, tornado, "--devices").with("TORNADOVM_HOME", sdk);
            assumeTrue(Files.isExecutable(tornado) && check.run().status() == 0, "needs a working 'tornado --devices'");

            Outcome outcome = new Command(
                            project, tornado, "--jvm=-Dwhirl.engine=tornado", "-cp", build("-Pgpu"), "Smooth")
                    .with("TORNADOVM_HOME", sdk)
                    .succeed();

            assertThat(outcome.out()).endsWith(ON_DEVICE);
        }

        private void assumeADevice() throws Exception {
            assumeTrue(HAS_KERNELS, "needs the TornadoVM SDK");
            Outcome devices =
                    new Command(project, Command.ROOT.resolve("cli/target/whirl/bin/whirl"), "devices").succeed();
            assumeTrue(devices.out().contains("\ntornado "), devices.out());
        }

        /** Compiles the project and returns its class path. */
        private String build(String options) throws Exception {
            maven(
                    project,
                    "-Dwhirl.version=" + Command.VERSION + " -Dmdep.outputFile=target/path compile"
                            + " dependency:build-classpath " + options);
            return "target/classes" + File.pathSeparator + Files.readString(project.resolve("target/path"));
        }

        private void maven(Path folder, String arguments) throws Exception {
            List<String> start =
                    List.of(System.getProperty("whirl.maven"), "-B", "-q", "-Dmaven.repo.local=" + repository);
            new Command(
                            folder,
                            Stream.concat(start.stream(), Stream.of(arguments.split(" ")))
                                    .toArray())
                    .succeed();
        }
    }

    /** Lets a repository use another's downloads. */
    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        if (Files.isDirectory(from)) {
            for (Path entry : entries(from, Set.of(name))) {
                Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
            }
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.copy(from, to);
        if (Files.isDirectory(from)) {
            for (Path entry : entries(from, Set.of("target", ".git"))) {
                copy(entry, to.resolve(entry.getFileName()));
            }
        }
    }

    private static List<Path> entries(Path folder, Set<String> leftOut) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !leftOut.contains(entry.getFileName().toString()))
                    .toList();
        }
    }
}
