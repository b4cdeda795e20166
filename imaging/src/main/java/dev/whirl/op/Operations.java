package dev.whirl.op;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;

/** Every operation that pipeline text can name: Whirl's own, and those of each {@link OperationProvider}. */
public final class Operations {
    private static final Map<String, Declaration> BY_NAME = discover();

    private Operations() {}

    private static Map<String, Declaration> discover() {
        List<Class<? extends Operation>> types = new ArrayList<>(BuiltIn.OPERATIONS);
        ServiceLoader.load(OperationProvider.class).forEach(provider -> types.addAll(provider.operations()));
        Map<String, Declaration> byName = new LinkedHashMap<>();
        for (Class<? extends Operation> type : types) {
            Declaration declaration = Declaration.of(type);
            Declaration other = byName.put(declaration.name(), declaration);
            if (other != null) {
                throw new IllegalStateException(
                        type.getName() + " and " + other.type().getName() + " are both named " + declaration.name());
            }
        }
        return Collections.unmodifiableMap(byName);
    }

    /** All declarations, family by family. */
    public static List<Declaration> all() {
        return List.copyOf(BY_NAME.values());
    }

    /** The declaration of a name, in any letter case; the error for an unknown one suggests the nearest. */
    public static Declaration named(String name) {
        Declaration found = BY_NAME.get(name.toLowerCase(Locale.ROOT));
        if (found == null) {
            String hint = name.matches("\\d.*")
                    ? " (commas separate steps; decimals take a point, and values a colon between them)"
                    : Spelling.suggestion(name, BY_NAME.keySet());
            throw new IllegalArgumentException("no operation is named '" + name + "'" + hint + "; see 'whirl ops'");
        }
        return found;
    }
}
