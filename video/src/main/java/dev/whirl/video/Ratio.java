package dev.whirl.video;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A positive fraction in lowest terms: a frame rate, or the shape of a pixel. */
public record Ratio(int numerator, int denominator) {
    public static final Ratio ONE = new Ratio(1, 1);

    private static final Pattern TEXT = Pattern.compile("(\\d{1,9})[/:](\\d{1,9})|\\d{1,9}|\\d{1,5}\\.\\d{1,4}");
    private static final Map<String, Integer> NTSC =
            Map.of("23.976", 24, "23.98", 24, "29.97", 30, "59.94", 60, "119.88", 120);

    public Ratio {
        if (numerator < 1 || denominator < 1) {
            throw new IllegalArgumentException("a ratio must be above zero, not " + numerator + "/" + denominator);
        }
        int common = BigInteger.valueOf(numerator)
                .gcd(BigInteger.valueOf(denominator))
                .intValue();
        numerator /= common;
        denominator /= common;
    }

    public static Ratio of(int whole) {
        return new Ratio(whole, 1);
    }

    /** Reads {@code 25}, {@code 12.5} or {@code 30000/1001}. The NTSC rates, such as {@code 29.97}, mean their exact fractions. */
    public static Ratio parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a rate; write 25, 29.97 or 30000/1001");
        }
        Integer ntsc = NTSC.get(text);
        if (ntsc != null) {
            return new Ratio(ntsc * 1000, 1001);
        }
        return parts.group(1) == null
                ? new Ratio(Integer.parseInt(text.replace(".", "")), (int) Math.pow(10, new BigDecimal(text).scale()))
                : new Ratio(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    public double value() {
        return (double) numerator / denominator;
    }

    public Ratio inverse() {
        return new Ratio(denominator, numerator);
    }

    /** How long a number of frames lasts at this rate, which is also when the frame of that index starts. */
    public Duration timeOf(long frames) {
        return Duration.ofSeconds(denominator).multipliedBy(frames).dividedBy(numerator);
    }

    /** How many frames at this rate come nearest to a length of time. */
    public long framesIn(Duration time) {
        return Math.round((time.toSeconds() + time.toNanosPart() / 1e9) * value());
    }

    /** The index of the frame that shows at a time; the inverse of {@link #timeOf}. */
    public long indexAt(Duration time) {
        long nearest = framesIn(time);
        return timeOf(nearest).compareTo(time) > 0 ? nearest - 1 : nearest;
    }

    @Override
    public String toString() {
        return denominator == 1 ? Integer.toString(numerator) : numerator + "/" + denominator;
    }
}
