package dev.whirl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class StudioCommandTest {
    @Test
    void withoutADisplayItSaysSoInOneLine() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "studio")
                .start();

        List<String> lines = process.errorReader()
                .lines()
                .filter(line -> !line.contains("Picked up"))
                .toList();

        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(lines).singleElement().asString().startsWith("whirl: the studio needs a display");
    }
}
