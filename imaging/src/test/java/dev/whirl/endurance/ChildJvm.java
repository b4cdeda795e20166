package dev.whirl.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a program did in a JVM of its own, which has this one's flags and class path. */
public record ChildJvm(int status, String out, String err) {
    /** Runs a main class and waits for it. A flag that is given overrides this JVM's. */
    public static ChildJvm run(Path folder, List<String> flags, Class<?> main, String... args)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        command.addAll(flags);
        command.add(main.getName());
        command.addAll(List.of(args));
        File out = folder.resolve("out").toFile();
        File err = folder.resolve("err").toFile();
        Process child = new ProcessBuilder(command)
                .redirectOutput(out)
                .redirectError(err)
                .start();
        try {
            assertThat(child.waitFor(3, TimeUnit.MINUTES)).as("the JVM exits").isTrue();
            return new ChildJvm(child.exitValue(), Files.readString(out.toPath()), Files.readString(err.toPath()));
        } finally {
            child.destroyForcibly();
        }
    }

    /** Asserts an exit status of 0 and nothing on standard output. */
    public void assertQuietSuccess() {
        assertThat(status).as("%s", this).isZero();
        assertThat(out).as(err).isEmpty();
    }
}
