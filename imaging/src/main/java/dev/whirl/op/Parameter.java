package dev.whirl.op;

import dev.whirl.Rgba;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One declared parameter of an operation: its type and range, and its values to and from text. */
public final class Parameter {
    /** The text of an empty optional number. */
    public static final String AUTO = "auto";

    /** The types that a parameter may have. */
    public enum Kind {
        /** {@code double} or {@link OptionalDouble}. */
        NUMBER,
        /** {@code int} or {@link OptionalInt}. */
        INTEGER,
        /** {@code boolean}. */
        FLAG,
        /** An enum; its text is the constant's name in lower case, with dashes for underscores. */
        CHOICE,
        /** {@link Rgba}. */
        COLOR,
        /** {@code List<Double>}; its text has spaces between the numbers. */
        NUMBERS,
        /** A {@link FileBacked} class. */
        FILE
    }

    private final String operation;
    private final RecordComponent component;
    private final Param declared;
    private final Kind kind;

    Parameter(String operation, RecordComponent component) {
        this.operation = operation;
        this.component = component;
        this.declared = Objects.requireNonNull(component.getAnnotation(Param.class), () -> this + " has no @Param");
        this.kind = kindOf(component.getType());
    }

    private Kind kindOf(Class<?> type) {
        if (type == double.class || type == OptionalDouble.class) {
            return Kind.NUMBER;
        } else if (type == int.class || type == OptionalInt.class) {
            return Kind.INTEGER;
        } else if (type == boolean.class) {
            return Kind.FLAG;
        } else if (type.isEnum()) {
            return Kind.CHOICE;
        } else if (type == Rgba.class) {
            return Kind.COLOR;
        } else if (type == List.class) {
            return Kind.NUMBERS;
        } else if (FileBacked.class.isAssignableFrom(type)) {
            return Kind.FILE;
        }
        throw new IllegalArgumentException(this + " has the type " + type.getName() + ", which no parameter may have");
    }

    public String name() {
        return component.getName();
    }

    public Kind kind() {
        return kind;
    }

    /** The Java type of its values. */
    public Class<?> type() {
        return component.getType();
    }

    /** Its help, default and range. */
    public Param declared() {
        return declared;
    }

    /** The text of its default; empty if it is required. */
    public Optional<String> defaultText() {
        return Optional.of(declared.byDefault()).filter(text -> !text.isEmpty());
    }

    /** Whether {@link #AUTO} is one of its values. */
    public boolean isOptional() {
        return type() == OptionalInt.class || type() == OptionalDouble.class;
    }

    /** The texts that a choice may have; empty for other kinds. */
    public List<String> choices() {
        return kind == Kind.CHOICE
                ? Arrays.stream(type().getEnumConstants()).map(this::format).toList()
                : List.of();
    }

    /** The values that it takes, in words that can follow "must be". */
    public String describeValues() {
        String range = (declared.aboveMin() ? "above " : "from ")
                + number(declared.min())
                + (declared.aboveMin() ? " and at most " : " to ")
                + number(declared.max());
        String values = switch (kind) {
            case NUMBER -> "a number " + range;
            case INTEGER -> "a whole number " + range;
            case FLAG -> "true or false";
            case CHOICE -> "one of " + String.join(", ", choices());
            case COLOR -> "a colour: a name, #RRGGBB or #RRGGBBAA";
            case NUMBERS -> "numbers " + range + " with spaces between";
            case FILE -> "a file";
        };
        return isOptional() ? values + ", or " + AUTO : values;
    }

    /** Its value in an operation. */
    public Object valueIn(Operation source) {
        try {
            return component.getAccessor().invoke(source);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(this + " cannot be read; its record must be public and exported", e);
        }
    }

    void check(@Nullable Object value) {
        boolean valid = switch (value) {
            case null -> false;
            case Number number -> inRange(number.doubleValue());
            case OptionalInt number -> number.stream().allMatch(this::inRange);
            case OptionalDouble number -> number.stream().allMatch(this::inRange);
            case List<?> numbers -> numbers.stream().allMatch(item -> item instanceof Double number && inRange(number));
            default -> true;
        };
        if (!valid) {
            throw refusal(value == null ? "null" : format(value));
        }
    }

    private boolean inRange(double value) {
        return (declared.aboveMin() ? value > declared.min() : value >= declared.min()) && value <= declared.max();
    }

    private IllegalArgumentException refusal(String text) {
        return new IllegalArgumentException(this + " must be " + describeValues() + ", not '" + text + "'");
    }

    /**
     * Reads and checks a value.
     *
     * @param folder what a relative file name is resolved against
     * @throws UncheckedIOException if a named file cannot be read
     */
    public Object parse(String text, Path folder) {
        if (kind == Kind.FILE) {
            return load(folder.resolve(text));
        }
        Object value;
        try {
            value = parsePlain(text.strip().toLowerCase(Locale.ROOT));
        } catch (IllegalArgumentException | ArithmeticException e) {
            throw refusal(text);
        }
        check(value);
        return value;
    }

    private Object parsePlain(String text) {
        if (isOptional() && text.equals(AUTO)) {
            return kind == Kind.INTEGER ? OptionalInt.empty() : OptionalDouble.empty();
        }
        return switch (kind) {
            case NUMBER -> isOptional() ? OptionalDouble.of(decimal(text)) : (Object) decimal(text);
            case INTEGER -> {
                int whole = new BigDecimal(text).intValueExact();
                yield isOptional() ? OptionalInt.of(whole) : (Object) whole;
            }
            case FLAG -> pick(List.of("false", "0", "no", "true", "1", "yes"), text) >= 3;
            case CHOICE -> type().getEnumConstants()[pick(choices(), text.replace('_', '-'))];
            case COLOR -> Rgba.parse(text);
            case NUMBERS ->
                Arrays.stream(text.split("[\\s|]+")).map(Parameter::decimal).toList();
            case FILE -> throw new IllegalStateException("files are loaded");
        };
    }

    private static double decimal(String text) {
        // Adding 0 turns the -0.0 of a tiny negative number into 0.0, which is how it would be written and read back.
        return new BigDecimal(text).doubleValue() + 0.0;
    }

    private static int pick(List<String> texts, String text) {
        if (!texts.contains(text)) {
            throw new IllegalArgumentException(text);
        }
        return texts.indexOf(text);
    }

    private Object load(Path file) {
        try {
            return type().getMethod("load", Path.class).invoke(null, file);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof IOException failure) {
                throw new UncheckedIOException(this + ": " + failure.getMessage(), failure);
            }
            throw Declaration.thrownBy(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(type().getName() + " needs a public static load(Path)", e);
        }
    }

    /** The text that {@link #parse} reads back, before any quoting. */
    public String format(Object value) {
        return format(value, Path::toString);
    }

    String format(Object value, Function<Path, String> paths) {
        return switch (value) {
            case Double number -> number(number);
            case OptionalDouble number -> number.isPresent() ? number(number.getAsDouble()) : AUTO;
            case OptionalInt number -> number.isPresent() ? Integer.toString(number.getAsInt()) : AUTO;
            case Enum<?> choice -> choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
            case List<?> numbers -> numbers.stream().map(this::format).collect(Collectors.joining(" "));
            case FileBacked file -> file.path().map(paths).orElse("(in memory)");
            default -> value.toString();
        };
    }

    private static String number(double value) {
        return value == (long) value ? Long.toString((long) value) : Double.toString(value);
    }

    @Override
    public String toString() {
        return operation + ": " + name();
    }
}
