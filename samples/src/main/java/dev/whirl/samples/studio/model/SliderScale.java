package dev.whirl.samples.studio.model;

import dev.whirl.op.Param;
import dev.whirl.op.Parameter;
import java.math.BigDecimal;

/**
 * The stops of a slider: the multiples of a power of ten in a parameter's usual range. Typed values may lie outside.
 *
 * @param first the lowest stop, in units
 * @param last the highest stop, in units
 * @param decimals a unit is 10 to the power of minus this
 */
public record SliderScale(int first, int last, int decimals) {
    private static final int LEAST_STOPS = 100;

    public static SliderScale of(Parameter parameter) {
        Param declared = parameter.declared();
        double low = Math.max(declared.min(), -declared.usualMax());
        double high = Math.min(declared.max(), declared.usualMax());
        int decimals = parameter.kind() == Parameter.Kind.INTEGER
                ? 0
                : Math.clamp((long) Math.ceil(Math.log10(LEAST_STOPS / (high - low))), 0, 9);
        double units = Math.pow(10, decimals);
        int first = (int) Math.ceil(low * units);
        boolean refused = declared.aboveMin() && first / units <= declared.min();
        return new SliderScale(refused ? first + 1 : first, (int) Math.floor(high * units), decimals);
    }

    /** The stop nearest to a value. */
    public int stopOf(double value) {
        return Math.clamp(Math.round(value * Math.pow(10, decimals)), first, last);
    }

    /** A stop's value, as {@link Parameter#parse} reads it. */
    public String textOf(int stop) {
        return BigDecimal.valueOf(stop, decimals).toPlainString();
    }
}
