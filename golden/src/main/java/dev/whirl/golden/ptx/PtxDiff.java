package dev.whirl.golden.ptx;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** Sets Whirl's generated PTX beside the references', entry by entry, and checks the rules that it must keep. */
public final class PtxDiff {
    private static final String ROW = "  %-26s %9s %7s";
    private static final String SUMMARY_ROW = "| %-16s | %12s | %8s | %7s | %9s | %7s | %7s | %-5s |";
    private static final int CONTEXT_LINES = 2;

    private final References references;
    private final Capture capture;
    private final List<Pair> pairs;

    public PtxDiff(References references, Capture capture) {
        this.references = references;
        this.capture = capture;
        pairs = Arrays.stream(Job.values())
                .map(job -> new Pair(job, references.profile(job), Kernel.parseAll(capture.text(job))))
                .toList();
    }

    /** Each rule that is broken, after the name of its job. */
    public List<String> faults() {
        return pairs.stream()
                .flatMap(pair ->
                        pair.brokenRules().stream().map(rule -> pair.job().key() + " must have " + rule))
                .toList();
    }

    /** For each entry its measures and rules, with a text diff if the references were measured afresh; then a summary. */
    public String report() {
        List<String> lines = new ArrayList<>();
        for (Pair pair : pairs) {
            lines.addAll(details(pair));
            references.kernel(pair.job()).ifPresent(kernel -> lines.addAll(textDiff(kernel, pair)));
            lines.add("");
        }
        return String.join("\n", lines) + "\n" + summary();
    }

    /** Where Whirl's PTX comes from, and a Markdown table with a row for each entry. */
    String summary() {
        List<String> lines = new ArrayList<>();
        lines.add("Whirl's PTX: " + capture.origin() + ". Counts are reference / Whirl.");
        lines.add("");
        String head =
                SUMMARY_ROW.formatted("job", "instructions", "loads", "stores", "divisions", "ex2", "float64", "rules");
        lines.add(head);
        lines.add(head.replaceAll("[^|]", "-"));
        for (Pair pair : pairs) {
            lines.add(SUMMARY_ROW.formatted(
                    pair.job().key(),
                    both(pair, profile -> profile.count(Profile.INSTRUCTIONS)),
                    both(pair, profile -> profile.total("loads") - profile.total("loads.param")),
                    both(pair, profile -> profile.total("stores") - profile.total("stores.param")),
                    both(pair, profile -> profile.total("divisions")),
                    both(pair, profile -> profile.count(Profile.EX2)),
                    both(pair, profile -> profile.count(Profile.FLOAT64)),
                    pair.brokenRules().isEmpty() ? "hold" : "FAIL"));
        }
        return String.join("\n", lines) + "\n";
    }

    private static String both(Pair pair, ToLongFunction<Profile> measure) {
        return measure.applyAsLong(pair.reference()) + " / " + measure.applyAsLong(pair.whirl());
    }

    private static List<String> details(Pair pair) {
        Job job = pair.job();
        List<String> lines = new ArrayList<>();
        lines.add("%s: %s in %s, beside %s".formatted(job.key(), job.entry, job.file, kernelNames(pair)));
        lines.add(ROW.formatted("", "reference", "Whirl"));
        SortedSet<String> measures = new TreeSet<>(Profile.ORDER);
        measures.addAll(pair.reference().counts().keySet());
        measures.addAll(pair.whirl().counts().keySet());
        for (String measure : measures) {
            lines.add(ROW.formatted(
                    measure.replace('.', ' '),
                    pair.reference().count(measure),
                    pair.whirl().count(measure)));
        }
        lines.add("  constants in both:         " + constants(pair.reference(), pair.whirl(), true));
        lines.add("  only in the reference:     " + constants(pair.reference(), pair.whirl(), false));
        lines.add("  only in Whirl:             " + constants(pair.whirl(), pair.reference(), false));
        pair.rules().forEach((rule, holds) -> lines.add((holds ? "  ok    " : "  FAIL  ") + rule));
        return lines;
    }

    private static String kernelNames(Pair pair) {
        return pair.kernels().stream().map(Kernel::shortName).collect(Collectors.joining(" + "));
    }

    private static String constants(Profile of, Profile other, boolean shared) {
        String list = of.constants().stream()
                .filter(value -> other.constants().contains(value) == shared)
                .map(value -> value.floatValue() == value ? Float.toString(value.floatValue()) : value.toString())
                .collect(Collectors.joining(" "));
        return list.isEmpty() ? "none" : list;
    }

    private static List<String> textDiff(Kernel reference, Pair pair) {
        List<String> theirs = reference.normalised();
        List<String> ours = pair.kernels().stream()
                .flatMap(kernel -> kernel.normalised().stream())
                .toList();
        return UnifiedDiffUtils.generateUnifiedDiff(
                reference.name(),
                kernelNames(pair),
                theirs,
                DiffUtils.diff(theirs, ours, new MyersDiffWithLinearSpace<>()),
                CONTEXT_LINES);
    }
}
