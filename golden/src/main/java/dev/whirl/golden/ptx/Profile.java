package dev.whirl.golden.ptx;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What kernels are made of. Counts are of instructions in the text, not of how often they run.
 *
 * @param counts by measure; one that is absent is 0
 * @param constants the float literals
 */
record Profile(SortedMap<String, Long> counts, SortedSet<Double> constants) {
    static final String INSTRUCTIONS = "instructions";
    static final String FLOAT64 = "float64";
    static final String EX2 = "special.ex2";
    static final String TAP_INSTRUCTIONS = "tap-loop.instructions";
    static final String TAP_EX2 = "tap-loop.ex2";
    static final String TAP_DIVISIONS = "tap-loop.divisions";

    /** The order of the measures, by their first word. */
    private static final List<String> GROUPS = List.of(
            INSTRUCTIONS,
            "loads",
            "stores",
            "arithmetic",
            "divisions",
            "special",
            FLOAT64,
            "conversions",
            "comparisons",
            "moves",
            "branches",
            "other",
            "registers",
            "tap-loop");

    static final Comparator<String> ORDER = Comparator.comparingInt(
                    (String measure) -> GROUPS.indexOf(measure.split("\\.", 2)[0]))
            .thenComparing(Comparator.naturalOrder());

    private static final Set<String> SPACES = Set.of("global", "shared", "local", "const", "param");

    /** The kernels together, but with the registers of the one that uses most. */
    static Profile of(List<Kernel> kernels) {
        SortedMap<String, Long> counts = new TreeMap<>(ORDER);
        SortedSet<Double> constants = new TreeSet<>();
        for (Kernel kernel : kernels) {
            Stream.concat(
                            kernel.code().stream().flatMap(Profile::measures),
                            TapLoop.of(kernel).stream().flatMap(Profile::tapMeasures))
                    .forEach(measure -> counts.merge(measure, 1L, Long::sum));
            counts.merge("registers", kernel.registers(), Math::max);
            kernel.code().stream()
                    .flatMap(instruction ->
                            Instruction.FLOAT.matcher(instruction.operands()).results())
                    .forEach(literal -> constants.add(Instruction.valueOf(literal.group())));
        }
        return new Profile(counts, constants);
    }

    private static Stream<String> measures(Instruction instruction) {
        return instruction.words().contains("f64")
                ? Stream.of(INSTRUCTIONS, kind(instruction), FLOAT64)
                : Stream.of(INSTRUCTIONS, kind(instruction));
    }

    private static Stream<String> tapMeasures(Instruction instruction) {
        return instruction.is("ex2") || instruction.divides()
                ? Stream.of(TAP_INSTRUCTIONS, instruction.divides() ? TAP_DIVISIONS : TAP_EX2)
                : Stream.of(TAP_INSTRUCTIONS);
    }

    private static String kind(Instruction instruction) {
        String type = instruction.words().getLast();
        String number = type.startsWith("f") ? "float" : "integer";
        return switch (instruction.operation()) {
            case "ld", "ldu" -> "loads." + access(instruction);
            case "st" -> "stores." + access(instruction);
            case "tex", "tld4" -> "loads.texture";
            case "ex2", "lg2", "sin", "cos", "tanh", "sqrt", "rsqrt" -> "special." + instruction.operation();
            case "cvt", "cvta" -> "conversions";
            case "setp", "set", "selp", "slct", "testp" -> "comparisons";
            case "mov" -> "moves";
            case "bra" -> "branches";
            case "add",
                    "sub",
                    "mul",
                    "mad",
                    "fma",
                    "neg",
                    "abs",
                    "min",
                    "max",
                    "copysign",
                    "mul24",
                    "mad24",
                    "dp2a",
                    "dp4a",
                    "and",
                    "or",
                    "xor",
                    "not",
                    "lop3",
                    "shl",
                    "shr",
                    "shf",
                    "bfe",
                    "bfi",
                    "prmt" -> type.equals("pred") ? "comparisons" : "arithmetic." + number;
            default -> instruction.divides() ? "divisions." + number : "other";
        };
    }

    /** The space and the width, as in {@code global.32-bit}. */
    private static String access(Instruction instruction) {
        List<String> words = instruction.words();
        String space = words.stream().filter(SPACES::contains).findFirst().orElse("generic");
        String lanes = words.stream()
                .filter(word -> word.matches("v\\d"))
                .map(word -> word.substring(1) + "x")
                .collect(Collectors.joining());
        return space + "." + lanes + words.getLast().replaceAll("\\D", "") + "-bit";
    }

    long count(String measure) {
        return counts.getOrDefault(measure, 0L);
    }

    /** The sum of the measures that start with a prefix. */
    long total(String prefix) {
        return counts.keySet().stream()
                .filter(measure -> measure.startsWith(prefix))
                .mapToLong(this::count)
                .sum();
    }
}
