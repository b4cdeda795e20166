package dev.whirl.bench.page;

import java.util.List;
import java.util.Locale;

/** A bar chart of ratios, on a logarithmic scale with 1 in the middle. */
final class Chart {
    private static final int LINE = 15;
    private static final int TOP = 44;
    private static final int MIDDLE = 390;
    private static final int PER_DOUBLING = 50;
    private static final int DOUBLINGS = 4;

    record Bar(String name, double ratio) {}

    private Chart() {}

    static String svg(String title, List<Bar> bars) {
        int bottom = TOP + LINE * bars.size();
        StringBuilder svg = new StringBuilder();
        add(
                svg,
                "<svg xmlns='http://www.w3.org/2000/svg' width='640' height='%d' font-family='sans-serif' font-size='11'>",
                bottom + 8);
        add(
                svg,
                "<rect width='100%%' height='100%%' fill='white'/><text x='8' y='17' font-size='13'>%s</text>",
                escaped(title));
        for (int k = -DOUBLINGS; k <= DOUBLINGS; k++) {
            int x = MIDDLE + k * PER_DOUBLING;
            add(svg, "<path d='M%d %dV%d' stroke='%s'/>", x, TOP - 3, bottom, k == 0 ? "#333" : "#ddd");
            add(
                    svg,
                    "<text x='%d' y='%d' text-anchor='middle'>%sx</text>",
                    x,
                    TOP - 7,
                    (k < 0 ? "1/" : "") + (1 << Math.abs(k)));
        }
        int y = TOP;
        for (Bar bar : bars) {
            long length =
                    Math.round(PER_DOUBLING * Math.clamp(Math.log(bar.ratio) / Math.log(2), -DOUBLINGS, DOUBLINGS));
            add(
                    svg,
                    "<text x='8' y='%d'>%s</text><rect x='%d' y='%d' width='%d' height='11' fill='%s'/><text x='%d' y='%d'>%s</text>",
                    y + 10,
                    escaped(bar.name),
                    MIDDLE + Math.min(0, length),
                    y + 1,
                    Math.abs(length),
                    length < 0 ? "#d55e00" : "#0072b2",
                    MIDDLE + Math.max(0, length) + 4,
                    y + 10,
                    Row.digits(bar.ratio));
            y += LINE;
        }
        return svg + "</svg>\n";
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }
}
