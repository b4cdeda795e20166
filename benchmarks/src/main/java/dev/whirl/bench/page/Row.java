package dev.whirl.bench.page;

import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Tolerance;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.Map;

/** One line of a table. A number that is NaN, as an absent peer's is, leaves its cell empty. */
public final class Row {
    /** The column that {@link #pixels} fills. */
    public static final String PIXELS = "pixels";

    /** What a page shows, and the number behind it. */
    record Cell(String text, double value) {}

    final String name;
    final Map<String, Cell> cells = new LinkedHashMap<>();
    int met;
    int missed;
    boolean wrong;

    Row(String name) {
        this.name = name;
    }

    /** Three significant digits. */
    public static String digits(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString()
                : "";
    }

    public void text(String column, String text) {
        cells.put(column, new Cell(text, Double.NaN));
    }

    public void number(String column, double value) {
        number(column, value, "");
    }

    /** A number followed by a unit or a mark. A column that the table lacks goes only into the TSV. */
    public void number(String column, double value, String suffix) {
        if (!Double.isNaN(value)) {
            cells.put(column, new Cell(digits(value) + suffix, value));
        }
    }

    /** A ratio that should be at least {@code target}. */
    public void atLeast(String column, double ratio, double target) {
        judged(column, ratio, "x", plain(target) + "x", ratio >= target);
    }

    /** A ratio that should be at most {@code target}. */
    public void atMost(String column, double ratio, double target) {
        judged(column, ratio, "x", "≤" + plain(target) + "x", ratio <= target);
    }

    /** A number, with its target marked met or missed. */
    public void judged(String column, double value, String unit, String target, boolean meets) {
        if (!Double.isNaN(value)) {
            number(column, value, unit + (meets ? " (" + target + " met)" : " (" + target + " **missed**)"));
            met += meets ? 1 : 0;
            missed += meets ? 0 : 1;
        }
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** Records a check of Whirl's pixels. Of several, the cell shows the worst. */
    public void pixels(Difference difference, Tolerance tolerance) {
        Cell before = cells.get(PIXELS);
        boolean right = tolerance.allows(difference);
        if (before == null || !right || (!wrong && difference.worst() > before.value)) {
            cells.put(
                    PIXELS, new Cell((right ? "" : "**wrong** ") + tolerance.describe(difference), difference.worst()));
        }
        wrong |= !right;
    }

    String show(String column) {
        Cell cell = cells.get(column);
        return cell == null ? "" : cell.text;
    }
}
