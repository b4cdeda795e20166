package dev.whirl.op;

import dev.whirl.op.filter.Bilateral;
import java.util.List;

/** Whirl's own operations, in the order that help lists them. */
final class BuiltIn {
    static final List<Class<? extends Operation>> OPERATIONS = List.of(Bilateral.class);

    private BuiltIn() {}
}
