package dev.whirl.golden.ptx;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;

/** One reference entry beside the kernels that do its job in Whirl. */
record Pair(Job job, Profile reference, List<Kernel> kernels, Profile whirl) {
    Pair(Job job, Profile reference, List<Kernel> kernels) {
        this(job, reference, kernels, Profile.of(kernels));
    }

    /** What must be true of Whirl's code however it is tuned, and whether it is. */
    SequencedMap<String, Boolean> rules() {
        SequencedMap<String, Boolean> rules = new LinkedHashMap<>();
        rules.put(
                "a parallel thread index in every kernel",
                !kernels.isEmpty() && kernels.stream().allMatch(Kernel::isParallel));
        rules.put(
                "loads and stores of global memory",
                whirl.total("loads.global") > 0 && whirl.total("stores.global") > 0);
        rules.put("no float64", whirl.count(Profile.FLOAT64) == 0);
        if (reference.count(Profile.EX2) > 0) {
            rules.put("ex2, as in the reference", whirl.count(Profile.EX2) > 0);
            rules.put("no division in the tap loop", whirl.count(Profile.TAP_DIVISIONS) == 0);
        }
        for (double constant : job.definingConstants()) {
            rules.put("the reference's constant " + constant, whirl.constants().contains(constant));
        }
        return rules;
    }

    List<String> brokenRules() {
        return rules().entrySet().stream()
                .filter(rule -> !rule.getValue())
                .map(Map.Entry::getKey)
                .toList();
    }
}
