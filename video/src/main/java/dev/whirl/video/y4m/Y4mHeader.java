package dev.whirl.video.y4m;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Range;
import dev.whirl.YuvMatrix;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Ratio;
import dev.whirl.video.Tags;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The first line of a Y4M stream, which describes every frame. */
final class Y4mHeader {
    static final String MAGIC = "YUV4MPEG2";
    static final String FRAME = "FRAME";

    private static final Pattern COLOR = Pattern.compile("(mono|420|422|444)(?:p?(9|10|12|14|16)|(jpeg|mpeg2|paldv))?");
    private static final Pattern RATIO = Pattern.compile("(\\d{1,9}):(\\d{1,9})");
    private static final Map<Layout, String> LAYOUTS =
            Map.of(Layout.GRAY, "mono", Layout.YUV420, "420", Layout.YUV422, "422", Layout.YUV444, "444");
    private static final Map<Tags.Siting, String> SITINGS =
            Map.of(Tags.Siting.CENTER, "jpeg", Tags.Siting.LEFT, "mpeg2", Tags.Siting.TOP_LEFT, "paldv");
    private static final Map<Tags.Scan, String> SCANS =
            Map.of(Tags.Scan.PROGRESSIVE, "p", Tags.Scan.TOP_FIRST, "t", Tags.Scan.BOTTOM_FIRST, "b");
    private static final Ratio RATE_IF_UNKNOWN = Ratio.of(25);

    private Y4mHeader() {}

    /**
     * Reads a header, without its line end.
     *
     * @throws IllegalArgumentException if it is malformed or describes frames that Whirl cannot hold
     */
    static ClipInfo parse(String line, Optional<YuvMatrix> matrix) {
        List<String> words = List.of(line.strip().split(" +", -1));
        Map<Character, String> fields = new HashMap<>();
        words.stream().skip(1).forEach(word -> fields.put(word.charAt(0), word.substring(1)));
        int width = side(fields, 'W');
        int height = side(fields, 'H');
        Matcher color = COLOR.matcher(fields.getOrDefault('C', "420"));
        if (!color.matches()) {
            throw new IllegalArgumentException("its colour field is not 420, 422, 444 or mono at 8 to 16 bits");
        }
        Layout layout = keyOf(LAYOUTS, color.group(1), Layout.YUV420);
        Depth depth = color.group(2) == null ? Depth.U8 : Depth.valueOf("U" + color.group(2));
        boolean full = layout.isGray() ? !words.contains("XCOLORRANGE=LIMITED") : words.contains("XCOLORRANGE=FULL");
        Format format = new Format(
                layout, depth, matrix.orElse(ClipInfo.usualMatrix(width, height)), full ? Range.FULL : Range.LIMITED);
        Tags tags = new Tags(
                ratio(fields, 'A', Ratio.ONE),
                Tags.UNKNOWN,
                Tags.UNKNOWN,
                keyOf(SITINGS, color.group(3), Tags.Siting.CENTER),
                keyOf(SCANS, fields.get('I'), Tags.Scan.PROGRESSIVE));
        Ratio rate = ratio(fields, 'F', RATE_IF_UNKNOWN);
        if (rate.timeOf(1).toHours() > 0) {
            throw new IllegalArgumentException("its rate of " + rate + " is not above one frame an hour");
        }
        return ClipInfo.of(width, height, format, rate).with(tags);
    }

    private static int side(Map<Character, String> fields, char key) {
        String digits = fields.getOrDefault(key, "");
        if (!digits.matches("\\d{1,9}")) {
            throw new IllegalArgumentException("its " + key + " field is missing or not a number");
        }
        return Integer.parseInt(digits);
    }

    private static Ratio ratio(Map<Character, String> fields, char key, Ratio unknown) {
        Matcher parts = RATIO.matcher(fields.getOrDefault(key, "0:0"));
        if (!parts.matches()) {
            throw new IllegalArgumentException("its " + key + " field is not two numbers with a colon between");
        }
        int numerator = Integer.parseInt(parts.group(1));
        return numerator == 0 ? unknown : new Ratio(numerator, Integer.parseInt(parts.group(2)));
    }

    private static <K> K keyOf(Map<K, String> names, @Nullable String name, K otherwise) {
        return names.keySet().stream()
                .filter(key -> Objects.equals(names.get(key), name))
                .findFirst()
                .orElse(otherwise);
    }

    /** The format nearest to a clip's that Y4M can hold. */
    static Format storable(ClipInfo info, Optional<YuvMatrix> matrix) {
        Format format = info.format();
        Layout layout = format.layout();
        // FFmpeg knows no 14-bit grey in Y4M.
        boolean widened = format.depth() == Depth.F32 || (layout.isGray() && format.depth() == Depth.U14);
        Depth depth = widened ? Depth.U16 : format.depth();
        if (layout.isGray() || layout.isYuv()) {
            return format.with(depth)
                    .with(layout.isGray() ? Layout.GRAY : layout == Layout.NV12 ? Layout.YUV420 : layout);
        }
        return new Format(
                Layout.YUV444, depth, matrix.orElse(ClipInfo.usualMatrix(info.width(), info.height())), Range.LIMITED);
    }

    /** The header, with its line end, of a clip in a {@link #storable} format. */
    static String format(ClipInfo info) {
        Format format = info.format();
        Tags tags = info.tags();
        String color = LAYOUTS.get(format.layout());
        if (format.depth() != Depth.U8) {
            color += (format.layout().isGray() ? "" : "p") + format.depth().bits();
        } else if (format.layout() == Layout.YUV420) {
            color += SITINGS.get(tags.siting());
        }
        return MAGIC + " W" + info.width() + " H" + info.height() + " F" + format(info.rate()) + " I"
                + SCANS.get(tags.scan()) + " A" + format(tags.pixelAspect()) + " C" + color + " XCOLORRANGE="
                + format.range() + "\n";
    }

    private static String format(Ratio ratio) {
        return ratio.numerator() + ":" + ratio.denominator();
    }
}
