package dev.whirl.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The CPU engine as it runs on a JVM with no flags, and so without the Vector API. */
class PlainLoopsTest {
    @Test
    void conformsWithoutTheVectorModule(@TempDir Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(child.waitFor(10, TimeUnit.MINUTES)).isTrue();
            assertThat(child.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            child.destroy();
        }
    }

    /** Runs the suite, and fails at the first fault. */
    static final class Child extends CpuConformanceTest.Sampled {
        Child() {
            super(3, 12);
        }

        public static void main(String[] args) throws Throwable {
            assertThat(ModuleLayer.boot().findModule("jdk.incubator.vector")).isEmpty();
            for (DynamicTest test : new Child().conformance().toList()) {
                test.getExecutable().execute();
            }
        }
    }
}
