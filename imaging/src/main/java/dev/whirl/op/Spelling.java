package dev.whirl.op;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds what a mistyped name was meant to be. */
final class Spelling {
    private static final int LONGEST = 64;

    private Spelling() {}

    /** A clause that names the nearest candidate; empty if there are none. */
    static String suggestion(String typed, Collection<String> candidates) {
        String word = typed.substring(0, Math.min(typed.length(), LONGEST)).toLowerCase(Locale.ROOT);
        return candidates.stream()
                .min(Comparator.comparingInt(candidate -> distance(word, candidate.toLowerCase(Locale.ROOT))))
                .map(nearest -> " (did you mean '" + nearest + "'?)")
                .orElse("");
    }

    /** Edits from one word to the other; a word that holds the other counts as one edit away. */
    private static int distance(String a, String b) {
        if (Math.min(a.length(), b.length()) > 2 && (a.contains(b) || b.contains(a))) {
            return 1;
        }
        int[] above = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int[] row = new int[b.length() + 1];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(replace, Math.min(above[j], row[j - 1]) + 1);
            }
            above = row;
        }
        return above[b.length()];
    }
}
