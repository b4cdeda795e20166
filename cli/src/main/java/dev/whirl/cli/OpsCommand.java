package dev.whirl.cli;

import dev.whirl.op.Declaration;
import dev.whirl.op.Operations;
import dev.whirl.op.Parameter;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code whirl ops}. */
@Command(name = "ops", description = "List the operations that a pipeline can have, or describe one.")
final class OpsCommand implements Runnable {
    private static final String PAGE_TOP = """
            # Operations

            `whirl ops --markdown` writes this page from the operations' declarations. [Pipelines](pipelines.md) gives the
            syntax, and the rules that every operation follows. Parameters in brackets may be left out.
            """;

    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The operation to describe.")
    private @Nullable String name;

    @Option(names = "--markdown", description = "Print the full reference, as Markdown.")
    private boolean markdown;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        if (name != null) {
            Declaration operation = Operations.named(name);
            out.print(markdown ? section(operation) : details(operation));
        } else if (markdown) {
            out.print(PAGE_TOP + byFamily(family -> "\n## " + family + "\n", OpsCommand::section));
        } else {
            out.print(byFamily(
                            family -> "\n" + family + "\n",
                            operation -> "  " + operation.synopsis() + "\n      " + operation.help() + "\n")
                    .stripLeading());
            out.print("\n'whirl ops NAME' describes an operation's parameters.\n");
        }
        out.flush();
    }

    private static String byFamily(UnaryOperator<String> heading, Function<Declaration, String> entry) {
        StringBuilder text = new StringBuilder();
        Operations.all().stream()
                .collect(Collectors.groupingBy(
                        Declaration::family, LinkedHashMap::new, Collectors.mapping(entry, Collectors.joining())))
                .forEach((family, entries) -> text.append(heading.apply(family)).append(entries));
        return text.toString();
    }

    private static String details(Declaration operation) {
        StringBuilder text = new StringBuilder(operation.synopsis() + "\n" + operation.help() + "\n\n");
        for (Parameter parameter : operation.parameters()) {
            String byDefault = parameter
                    .defaultText()
                    .map(value -> "; by default " + value)
                    .orElse("");
            text.append("  " + parameter.name() + ": " + parameter.describeValues() + byDefault + "\n      "
                    + parameter.declared().help() + "\n\n");
        }
        return text + "Example: " + operation.example() + "\n";
    }

    private static String section(Declaration operation) {
        StringBuilder text = new StringBuilder("\n### " + operation.name() + "\n\n" + escaped(operation.help()) + "\n\n"
                + "- Syntax: `" + operation.synopsis() + "`\n"
                + "- Example: `" + operation.example() + "`\n"
                + "- Java: `" + operation.type().getName() + "`\n");
        if (!operation.parameters().isEmpty()) {
            text.append("\n| parameter | meaning | values | default |\n|---|---|---|---|\n");
        }
        for (Parameter parameter : operation.parameters()) {
            String byDefault =
                    parameter.defaultText().map(value -> "`" + value + "`").orElse("required");
            text.append("| `" + parameter.name() + "` | "
                    + escaped(parameter.declared().help()) + " | " + parameter.describeValues() + " | " + byDefault
                    + " |\n");
        }
        return text.toString();
    }

    private static String escaped(String text) {
        return text.replaceAll("[*|_<]", "\\\\$0");
    }
}
