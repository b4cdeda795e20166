package dev.whirl.bench.work;

import java.util.Locale;

/** How close a row's pixels must be. */
public enum Tolerance {
    /** Every sample within 1 level. */
    ONE_LEVEL,
    /** 99.5% of samples within 1 level, where a rounding can flip a sample altogether. */
    NEARLY_ALL,
    /** Within 3 levels on average, for a lossy file. */
    ON_AVERAGE;

    public boolean allows(Difference difference) {
        return switch (this) {
            case ONE_LEVEL -> difference.worst() <= 1;
            case NEARLY_ALL -> difference.far() <= 0.005;
            case ON_AVERAGE -> difference.mean() <= 3;
        };
    }

    public String describe(Difference difference) {
        if (difference.worst() <= 1) {
            return difference.worst() == 0 ? "equal" : "±1";
        }
        return switch (this) {
            case ONE_LEVEL -> String.format(Locale.ROOT, "±%.0f", difference.worst());
            case NEARLY_ALL -> String.format(Locale.ROOT, "%.2g%% off", 100 * difference.far());
            case ON_AVERAGE -> String.format(Locale.ROOT, "mean %.1f", difference.mean());
        };
    }
}
