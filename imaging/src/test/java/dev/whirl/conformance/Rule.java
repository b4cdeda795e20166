package dev.whirl.conformance;

import dev.whirl.Pipeline;
import dev.whirl.op.Declaration;
import dev.whirl.op.Operation;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** An operation's naive float64 reference, and the cases to try it with. */
record Rule<T extends Operation>(Class<T> type, BiFunction<T, Pixels, Pixels> reference, List<Case> cases) {
    /** An operation that suits a picture of a given size. */
    interface Case {
        Operation on(int width, int height);
    }

    static <T extends Operation> Rule<T> of(Class<T> type, BiFunction<T, Pixels, Pixels> reference, Case... cases) {
        return new Rule<>(type, reference, List.of(cases));
    }

    /** With cases in pipeline text, which suit any size. */
    static <T extends Operation> Rule<T> ofText(
            Class<T> type, BiFunction<T, Pixels, Pixels> reference, String... steps) {
        return new Rule<>(
                type,
                reference,
                Arrays.stream(steps).<Case>map(text -> (_, _) -> step(text)).toList());
    }

    static Operation step(String text) {
        return Pipeline.parse(text).operations().getFirst();
    }

    /** The rule of an operation; it fails if there is none. */
    static Rule<?> of(Declaration declaration) {
        return Stream.of(GeometryRules.ALL, FilterRules.ALL, ToneRules.ALL, CompositeRules.ALL)
                .flatMap(List::stream)
                .filter(rule -> rule.type == declaration.type() && !rule.cases.isEmpty())
                .findFirst()
                .orElseThrow(() -> new AssertionError(
                        declaration.name() + " has no float64 reference; add one, with cases, to its family's rules"));
    }

    Pixels apply(Operation operation, Pixels in) {
        return reference.apply(type.cast(operation), in);
    }
}
