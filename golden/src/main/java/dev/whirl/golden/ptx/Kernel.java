package dev.whirl.golden.ptx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One entry of a PTX module.
 *
 * @param labels the index of the instruction that each label marks
 * @param registerNames what the names of its registers start with
 */
record Kernel(String name, List<Instruction> code, Map<String, Integer> labels, Set<String> registerNames) {
    private static final Pattern COMMENT = Pattern.compile("//.*|(?s:/\\*.*?(?:\\*/|\\z))|(?m:^[ \\t]*\\.loc\\b.*)");
    private static final Pattern ENTRY = Pattern.compile("\\.entry\\s+([\\w$]+)");
    private static final Pattern LABEL_OR_BRACE = Pattern.compile("\\G\\s*(?:([\\w$]+):(?!:)|[{}])");
    private static final Pattern DECLARATION = Pattern.compile("\\.reg\\s+\\.\\w+\\s+(%?[A-Za-z_]+)<\\d+>");
    private static final Pattern NAME = Pattern.compile("(?<![\\w$%.])[%$A-Za-z_][\\w$]*");

    /**
     * The entries in the text of one module or several.
     *
     * @throws IllegalArgumentException if an entry is cut short
     */
    static List<Kernel> parseAll(String ptx) {
        String text = COMMENT.matcher(ptx).replaceAll("");
        List<Kernel> kernels = new ArrayList<>();
        Matcher entry = ENTRY.matcher(text);
        for (int from = 0; entry.find(from); ) {
            int start = text.indexOf('{', entry.end()) + 1;
            int depth = 1;
            for (from = start; depth > 0; from++) {
                if (start == 0 || from == text.length()) {
                    throw new IllegalArgumentException("the entry " + entry.group(1) + " is cut short");
                }
                depth += text.charAt(from) == '{' ? 1 : text.charAt(from) == '}' ? -1 : 0;
            }
            kernels.add(parse(entry.group(1), text.substring(start, from - 1)));
        }
        return kernels;
    }

    private static Kernel parse(String name, String body) {
        List<Instruction> code = new ArrayList<>();
        Map<String, Integer> labels = new HashMap<>();
        Set<String> registerNames = new HashSet<>();
        for (String statement : body.split(";", -1)) {
            int start = 0;
            for (Matcher lead = LABEL_OR_BRACE.matcher(statement); lead.find(); start = lead.end()) {
                if (lead.group(1) != null) {
                    labels.put(lead.group(1), code.size());
                }
            }
            String rest = statement.substring(start).strip();
            Matcher declaration = DECLARATION.matcher(rest);
            if (declaration.matches()) {
                registerNames.add(declaration.group(1));
            } else if (!rest.isEmpty() && !rest.startsWith(".")) {
                code.add(Instruction.parse(rest));
            }
        }
        return new Kernel(name, code, labels, registerNames);
    }

    /** The Java method's name, where TornadoVM has wrapped it in those of its task and arguments. */
    String shortName() {
        return name.replaceFirst("^.*?_([A-Za-z0-9]+)_arrays_.*", "$1");
    }

    private boolean isRegister(String word) {
        return registerNames.contains(word.replaceFirst("\\d+$", ""));
    }

    /** The virtual registers that it uses, which may be far fewer than it declares. */
    long registers() {
        return code.stream()
                .flatMap(instruction -> NAME.matcher(instruction.operands()).results())
                .map(MatchResult::group)
                .distinct()
                .filter(this::isRegister)
                .count();
    }

    /** Whether it reads its place both in the block and in the grid. A loop that TornadoVM left sequential does not. */
    boolean isParallel() {
        return reads("%tid.x") && reads("%ctaid.x");
    }

    private boolean reads(String special) {
        return code.stream().anyMatch(instruction -> instruction.operands().contains(special));
    }

    /** Its instructions without what is a compiler's own choice: the names of registers, labels and parameters. */
    List<String> normalised() {
        return code.stream().map(this::normalised).toList();
    }

    private String normalised(Instruction instruction) {
        String operands = NAME.matcher(instruction.operands())
                .replaceAll(word -> isRegister(word.group())
                        ? "r"
                        : word.group().startsWith("%") ? Matcher.quoteReplacement(word.group()) : "name");
        operands = Instruction.FLOAT
                .matcher(operands)
                .replaceAll(bits -> bits.group().toUpperCase(Locale.ROOT));
        return ((instruction.guarded() ? "@p " : "") + String.join(".", instruction.words()) + " " + operands)
                .replaceAll("\\s+", " ")
                .strip();
    }
}
