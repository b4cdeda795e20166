package dev.whirl.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Names the hardware and the JVM. */
final class Machine {
    private Machine() {}

    static String describe() throws IOException {
        Path cpus = Path.of("/proc/cpuinfo");
        List<String> lines = Files.isReadable(cpus) ? Files.readAllLines(cpus) : List.of();
        String model = lines.stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(System.getProperty("os.arch"));
        String wide = lines.stream().anyMatch(line -> line.contains(" avx512f")) ? " with AVX-512" : "";
        return Runtime.getRuntime().availableProcessors() + " cores of " + model + wide + ", "
                + System.getProperty("os.name") + ", Java " + System.getProperty("java.version");
    }
}
