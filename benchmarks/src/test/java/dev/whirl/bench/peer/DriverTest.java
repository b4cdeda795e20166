package dev.whirl.bench.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.bench.page.Page;
import dev.whirl.bench.work.Inputs;
import dev.whirl.bench.work.Size;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriverTest {
    @TempDir
    Path folder;

    private Driver driver(String name, List<String> program) {
        Page page = new Page(folder, "suite", "# Suite", _ -> true, new PrintWriter(Writer.nullWriter()));
        return new Driver(name, program, new Inputs(new Size(32, 16), folder), 0.001, page, name);
    }

    @Test
    void aMissingProgramIsAbsent() {
        try (Driver driver = driver("Peer", List.of(folder.resolve("missing").toString()))) {
            assertThat(driver.ask("flip").number(0)).isNaN();
        }
        assertThat(folder.resolve("suite.md")).content().contains("Peer is absent");
    }

    @Test
    void goesOnAfterARowFails() {
        try (Driver driver = driver("Whirl", Commands.java(List.of(), JavaDriver.class))) {
            assertThat(driver.ask("no such row").numbers()).isEmpty();
            assertThat(driver.ask("flip").number(0)).isPositive();
        }
        assertThat(folder.resolve("suite.md")).content().contains("Whirl failed at no such row");
    }

    @Test
    void aPeerWorksOnTheSamePixels() {
        try (Driver whirl = driver("Whirl", Commands.java(List.of(), JavaDriver.class));
                Driver peer = driver("Java2D", Commands.java(List.of(), JavaDriver.class))) {
            assertThat(peer.ask("flip").pixels().orElseThrow())
                    .isEqualTo(whirl.ask("flip").pixels().orElseThrow());
            assertThat(peer.ask("sobel").numbers()).isEmpty();
        }
    }
}
