package dev.whirl.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program run as a user would run it, on the tests' own JDK. */
final class Command {
    static final Path ROOT = Path.of(System.getProperty("whirl.root"));
    static final String VERSION = System.getProperty("whirl.version");
    static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

    private static final int MINUTES = 10;

    private final ProcessBuilder process;

    record Outcome(int status, String out, String err) {}

    Command(Path folder, Object... words) {
        process = new ProcessBuilder(Arrays.stream(words).map(String::valueOf).toList()).directory(folder.toFile());
        // The JVM announces the first three on stderr.
        List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "JAVA_OPTS")
                .forEach(process.environment()::remove);
        with("JAVA_HOME", JAVA_HOME);
    }

    /** Whether a program is on the PATH. */
    static boolean exists(String program) throws IOException, InterruptedException {
        return new Command(ROOT, "sh", "-c", "command -v \"$0\"", program).run().status() == 0;
    }

    Command with(String variable, Object value) {
        process.environment().put(variable, value.toString());
        return this;
    }

    Outcome run() throws IOException, InterruptedException {
        Path out = Files.createTempFile("whirl", ".out");
        Path err = Files.createTempFile("whirl", ".err");
        Process running =
                process.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            running.getOutputStream().close();
            assertThat(running.waitFor(MINUTES, TimeUnit.MINUTES))
                    .as("%s ends", process.command())
                    .isTrue();
            return new Outcome(running.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            running.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    Outcome succeed() throws IOException, InterruptedException {
        Outcome outcome = run();
        assertThat(outcome.status())
                .as("the status of %s, which printed%n%s%s", process.command(), outcome.out(), outcome.err())
                .isZero();
        return outcome;
    }
}
