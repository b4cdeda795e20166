package dev.whirl.op;

import dev.whirl.op.TextScanner.Argument;
import dev.whirl.op.TextScanner.Call;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/** Operations to and from text: {@code name=value:value} or {@code name=key=value:key=value}, with commas between. */
public final class PipelineText {
    /** The most steps in a pipeline. */
    public static final int MAX_STEPS = 256;

    private PipelineText() {}

    /**
     * Reads steps.
     *
     * @param folder what relative file names are resolved against
     * @throws IllegalArgumentException if the text is wrong; in text of several lines, the message names the line
     * @throws java.io.UncheckedIOException if a file that a step names cannot be read
     */
    public static List<Operation> parse(String text, Path folder) {
        List<Call> calls = TextScanner.scan(text);
        checkLength(calls.size());
        List<Operation> operations = new ArrayList<>();
        for (Call call : calls) {
            try {
                operations.add(bind(call, folder));
            } catch (IllegalArgumentException e) {
                throw calls.getLast().line() == 1
                        ? e
                        : new IllegalArgumentException("line " + call.line() + ": " + e.getMessage(), e);
            }
        }
        return operations;
    }

    /** Throws an {@link IllegalArgumentException} for more than {@link #MAX_STEPS} steps. */
    public static void checkLength(int steps) {
        if (steps > MAX_STEPS) {
            throw new IllegalArgumentException("a pipeline has at most " + MAX_STEPS + " steps, not " + steps);
        }
    }

    private static Operation bind(Call call, Path folder) {
        Declaration declaration = Operations.named(call.name());
        List<Parameter> parameters = declaration.parameters();
        String usage = "; write " + declaration.synopsis() + ", for example " + declaration.example();
        Map<Parameter, String> texts = new HashMap<>();
        int position = 0;
        for (Argument argument : call.arguments()) {
            String key = argument.key();
            if (key == null && (position < texts.size() || position == parameters.size())) {
                throw new IllegalArgumentException(
                        declaration.name() + ": no parameter is left for '" + argument.value() + "'" + usage);
            }
            Parameter parameter = key == null ? parameters.get(position++) : declaration.parameter(key);
            if (texts.put(parameter, argument.value()) != null) {
                throw new IllegalArgumentException(parameter + " is given twice");
            }
        }
        List<Object> values = new ArrayList<>();
        for (Parameter parameter : parameters) {
            String given = texts.getOrDefault(parameter, "");
            String text = !given.isEmpty()
                    ? given
                    : parameter
                            .defaultText()
                            .orElseThrow(() -> new IllegalArgumentException(parameter + " is missing" + usage));
            values.add(parameter.parse(text, folder));
        }
        return declaration.create(values);
    }

    /** One step, with only the parameters that differ from their defaults. */
    public static String brief(Operation operation) {
        return format(operation, false, Path::toString);
    }

    /**
     * One step with every parameter, so that its meaning does not depend on defaults.
     *
     * @throws IllegalStateException if a value was made in memory and has no file to name
     */
    public static String full(Operation operation, Function<Path, String> paths) {
        return format(operation, true, paths);
    }

    private static String format(Operation operation, boolean full, Function<Path, String> paths) {
        Declaration declaration = Declaration.of(operation.getClass());
        StringJoiner step = new StringJoiner(":", declaration.name() + "=", "").setEmptyValue(declaration.name());
        for (Parameter parameter : declaration.parameters()) {
            Object value = parameter.valueIn(operation);
            if (full && value instanceof FileBacked file && file.path().isEmpty()) {
                throw new IllegalStateException(parameter + " is in memory, so it has no text; load it from a file");
            }
            boolean isDefault = parameter
                    .defaultText()
                    .filter(text -> parameter.parse(text, Path.of("")).equals(value))
                    .isPresent();
            if (full || !isDefault) {
                step.add(parameter.name() + "=" + quoted(parameter.format(value, paths)));
            }
        }
        return step.toString();
    }

    private static String quoted(String value) {
        return value.matches("#?[\\p{L}\\p{N}_./\\\\+-]+") ? value : "'" + value.replace("'", "''") + "'";
    }
}
