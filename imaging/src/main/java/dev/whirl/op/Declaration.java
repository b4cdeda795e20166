package dev.whirl.op;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What an {@link Op} record declares. */
public final class Declaration {
    private static final ClassValue<Declaration> DECLARED = new ClassValue<>() {
        @Override
        protected Declaration computeValue(Class<?> type) {
            return new Declaration(type.asSubclass(Operation.class));
        }
    };

    private final Class<? extends Operation> type;
    private final Op op;
    private final List<Parameter> parameters;

    private Declaration(Class<? extends Operation> type) {
        Op annotation = type.getAnnotation(Op.class);
        if (annotation == null || !type.isRecord()) {
            throw new IllegalArgumentException(type.getName() + " must be a record annotated with @Op");
        }
        this.type = type;
        this.op = annotation;
        this.parameters = Arrays.stream(type.getRecordComponents())
                .map(component -> new Parameter(annotation.name(), component))
                .toList();
    }

    public static Declaration of(Class<? extends Operation> type) {
        return DECLARED.get(type);
    }

    /**
     * Checks an operation's values, in the order of its components, against their declared ranges.
     *
     * @throws IllegalArgumentException naming the first parameter that is out of range, and the range
     */
    public static void check(Class<? extends Operation> type, Object... values) {
        List<Parameter> parameters = of(type).parameters;
        if (values.length != parameters.size()) {
            throw new IllegalStateException(type.getName() + " must check each of its parameters");
        }
        for (int i = 0; i < values.length; i++) {
            parameters.get(i).check(values[i]);
        }
    }

    public Class<? extends Operation> type() {
        return type;
    }

    public String name() {
        return op.name();
    }

    public String help() {
        return op.help();
    }

    public String example() {
        return op.example();
    }

    public String family() {
        return type.getPackageName().substring(type.getPackageName().lastIndexOf('.') + 1);
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    /** Its parameters in order, optional ones in brackets: {@code bilateral=sigmaS:sigmaR[:window]}. */
    public String synopsis() {
        StringBuilder text = new StringBuilder(name());
        for (int i = 0; i < parameters.size(); i++) {
            String item = (i == 0 ? "=" : ":") + parameters.get(i).name();
            text.append(parameters.get(i).defaultText().isPresent() ? "[" + item + "]" : item);
        }
        return text.toString();
    }

    /** The parameter of a name, in any letter case; the error for an unknown one suggests the nearest. */
    public Parameter parameter(String name) {
        List<String> names = parameters.stream().map(Parameter::name).toList();
        return parameters.stream()
                .filter(parameter -> parameter.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name() + " has no parameter '" + name + "'"
                        + Spelling.suggestion(name, names) + "; write " + synopsis()));
    }

    /** The operation with these values, in the order of {@link #parameters}. */
    public Operation create(List<?> values) {
        Class<?>[] types = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            return type.getConstructor(types).newInstance(values.toArray());
        } catch (InvocationTargetException e) {
            throw thrownBy(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(type.getName() + " must be public and exported", e);
        }
    }

    static RuntimeException thrownBy(InvocationTargetException call) {
        if (call.getCause() instanceof Error error) {
            throw error;
        }
        return call.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(call.getCause());
    }

    @Override
    public String toString() {
        return parameters.stream().map(Parameter::name).collect(Collectors.joining(", ", name() + "(", ")"));
    }
}
