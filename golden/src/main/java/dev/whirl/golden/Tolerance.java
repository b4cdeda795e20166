package dev.whirl.golden;

import java.math.BigDecimal;

/**
 * How far a result may be from a reference's.
 *
 * @param error the largest difference allowed in any sample
 * @param equalPercent the share of samples that must be equal
 */
public record Tolerance(int error, double equalPercent) {
    static final Tolerance EXACT = new Tolerance(0, 100);
    static final Tolerance ONE_LEVEL = new Tolerance(1, 0);

    /** Any error, in all but this share of the samples. */
    static Tolerance equalOn(double percent) {
        return new Tolerance(Integer.MAX_VALUE, percent);
    }

    @Override
    public String toString() {
        String share = BigDecimal.valueOf(equalPercent).stripTrailingZeros().toPlainString() + "% equal";
        if (error == 0) {
            return "exact";
        } else if (error == Integer.MAX_VALUE) {
            return share;
        }
        return "within " + error + (equalPercent > 0 ? ", " + share : "");
    }
}
