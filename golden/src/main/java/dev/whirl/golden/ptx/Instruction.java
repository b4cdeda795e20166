package dev.whirl.golden.ptx;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One PTX instruction.
 *
 * @param guarded whether a predicate decides if it runs
 * @param words its opcode, split at the dots: {@code ld}, {@code global}, {@code f32}
 */
record Instruction(boolean guarded, List<String> words, String operands) {
    /** A float32 or float64 literal, as its bits. */
    static final Pattern FLOAT = Pattern.compile("\\b0(?:[fF]\\p{XDigit}{8}|[dD]\\p{XDigit}{16})\\b");

    private static final Set<String> DIVISIONS = Set.of("div", "rem", "rcp");

    static Instruction parse(String statement) {
        boolean guarded = statement.startsWith("@");
        String[] parts = (guarded ? statement.replaceFirst("\\S+\\s*", "") : statement).split("\\s+", 2);
        return new Instruction(guarded, List.of(parts[0].split("\\.", -1)), parts.length > 1 ? parts[1] : "");
    }

    static double valueOf(String literal) {
        long bits = Long.parseUnsignedLong(literal.substring(2), 16);
        return literal.length() > 10 ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
    }

    String operation() {
        return words.getFirst();
    }

    boolean is(String operation) {
        return operation().equals(operation);
    }

    boolean divides() {
        return DIVISIONS.contains(operation());
    }
}
