package dev.whirl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;
import jdk.jshell.execution.LocalExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles, without running, the {@code java} blocks of the README and the docs.
 *
 * <p>A block is what JShell accepts: imports, statements, methods and types. It sees {@link #GIVEN} and the earlier blocks of
 * its page.
 */
class DocsTest {
    private static final Path ROOT = Path.of(System.getProperty("whirl.root"));
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java\\R(.*?)^ *```$");
    private static final String GIVEN = """
            import module java.base;
            import java.awt.image.*;
            import javax.imageio.*;
            import dev.whirl.*;
            import dev.whirl.op.*;
            import dev.whirl.op.composite.*;
            import dev.whirl.op.filter.*;
            import dev.whirl.op.geometry.*;
            import dev.whirl.op.tone.*;
            import dev.whirl.video.*;
            BufferedImage img, image;
            Picture picture;
            Pipeline pipeline;
            Path in, out;
            """;

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .map(ROOT::relativize)
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theJavaCompiles(Path page) throws IOException {
        assertThat(faults(Files.readString(ROOT.resolve(page))))
                .as("in %s", page)
                .isEmpty();
    }

    @Test
    void findsEachKindOfFaultAndRunsNothing() {
        String page = """
                ```java
                System.exit(1);
                ImageOps.bilateral(img, "wide", 25);
                void later() { missing(); }
                ```
                ```java
                if (true) {
                ```
                """;

        assertThat(faults(page))
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("wide"),
                        fault -> assertThat(fault).contains("is cut short"),
                        fault -> assertThat(fault).contains("missing"));
    }

    private static List<String> faults(String page) {
        List<String> blocks =
                BLOCK.matcher(page).results().map(block -> block.group(1)).toList();
        List<String> faults = new ArrayList<>();
        if (blocks.isEmpty()) {
            return faults;
        }
        try (JShell shell =
                JShell.builder().executionEngine(new NeverRuns(), Map.of()).build()) {
            compile(GIVEN, shell, faults);
            blocks.forEach(block -> compile(block, shell, faults));
            shell.snippets()
                    .filter(snippet -> shell.status(snippet).name().startsWith("RECOVERABLE"))
                    .forEach(snippet -> faults.add(snippet.source().strip() + " uses something undeclared"));
        }
        return faults;
    }

    private static void compile(String block, JShell shell, List<String> faults) {
        for (String rest = block; !rest.isBlank(); ) {
            CompletionInfo next = shell.sourceCodeAnalysis().analyzeCompletion(rest);
            switch (next.completeness()) {
                case EMPTY -> rest = "";
                case CONSIDERED_INCOMPLETE, DEFINITELY_INCOMPLETE -> {
                    faults.add(rest.strip() + " is cut short");
                    rest = "";
                }
                default -> {
                    shell.eval(next.source()).stream()
                            .filter(event -> event.status() == Snippet.Status.REJECTED)
                            .map(SnippetEvent::snippet)
                            .forEach(snippet -> faults.add(snippet.source().strip() + ": "
                                    + shell.diagnostics(snippet)
                                            .map(fault -> fault.getMessage(Locale.ROOT))
                                            .toList()));
                    rest = next.remaining();
                }
            }
        }
    }

    private static final class NeverRuns implements ExecutionControlProvider {
        @Override
        public String name() {
            return "never-runs";
        }

        @Override
        public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
            return new LocalExecutionControl() {
                @Override
                public String invoke(String className, String methodName) {
                    return "";
                }
            };
        }
    }
}
