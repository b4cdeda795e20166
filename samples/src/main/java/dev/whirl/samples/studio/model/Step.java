package dev.whirl.samples.studio.model;

import dev.whirl.op.Declaration;
import dev.whirl.op.Operation;
import dev.whirl.op.Parameter;
import dev.whirl.op.PipelineText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An operation while it is being edited. Each value is in its range, but together they may not yet make an operation.
 *
 * @param values in the order of the declaration's parameters
 */
public record Step(Declaration declaration, List<Object> values, boolean enabled) {
    private static final Pattern FILE_NAME = Pattern.compile("[\\w./-]+\\.[a-zA-Z]\\w*");

    public Step {
        values = List.copyOf(values);
    }

    public static Step of(Operation operation) {
        Declaration declaration = Declaration.of(operation.getClass());
        List<Object> values = declaration.parameters().stream()
                .map(parameter -> parameter.valueIn(operation))
                .toList();
        return new Step(declaration, values, true);
    }

    /** The parameters for which {@link #example} needs a file. */
    public static List<Parameter> neededFiles(Declaration declaration) {
        return declaration.parameters().stream()
                .filter(parameter -> parameter.kind() == Parameter.Kind.FILE)
                .toList();
    }

    /** The declaration's example, with the given files loaded in place of those that it names. */
    public static Step example(Declaration declaration, List<Path> files) {
        Iterator<Path> file = files.iterator();
        String text = FILE_NAME
                .matcher(declaration.example())
                .replaceAll(_ ->
                        Matcher.quoteReplacement("'" + file.next().toString().replace("'", "''") + "'"));
        return of(PipelineText.parse(text, Path.of("")).getFirst());
    }

    public Step with(int parameter, Object value) {
        List<Object> changed = new ArrayList<>(values);
        changed.set(parameter, value);
        return new Step(declaration, changed, enabled);
    }

    public Step switched(boolean on) {
        return new Step(declaration, values, on);
    }

    /**
     * The operation with these values.
     *
     * @throws IllegalArgumentException if they contradict each other
     */
    public Operation operation() {
        return declaration.create(values);
    }
}
