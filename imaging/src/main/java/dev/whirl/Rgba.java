package dev.whirl;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;

/** An 8-bit colour with straight alpha. */
public record Rgba(int red, int green, int blue, int alpha) {
    public static final Rgba BLACK = new Rgba(0, 0, 0, 255);
    public static final Rgba WHITE = new Rgba(255, 255, 255, 255);
    public static final Rgba TRANSPARENT = new Rgba(0, 0, 0, 0);

    private static final Map<String, String> NAMES = Map.of(
            "black", "000000",
            "white", "ffffff",
            "gray", "808080",
            "red", "ff0000",
            "green", "00ff00",
            "blue", "0000ff",
            "yellow", "ffff00",
            "cyan", "00ffff",
            "magenta", "ff00ff",
            "transparent", "00000000");

    public Rgba {
        if (((red | green | blue | alpha) & ~255) != 0) {
            throw new IllegalArgumentException("each part of a colour must be from 0 to 255");
        }
    }

    /** Reads a name, or {@code RRGGBB} or {@code RRGGBBAA} in hexadecimal after an optional {@code #} or {@code 0x}. */
    public static Rgba parse(String text) {
        String lower = text.strip().toLowerCase(Locale.ROOT).replace("grey", "gray");
        String hex = NAMES.getOrDefault(lower, lower.replaceFirst("^(#|0x)", ""));
        if (!hex.matches("\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
            throw new IllegalArgumentException("'" + text + "' is not a colour; use #RRGGBB, #RRGGBBAA or one of "
                    + String.join(", ", new TreeSet<>(NAMES.keySet())));
        }
        int bits = HexFormat.fromHexDigits(hex.length() == 6 ? hex + "ff" : hex);
        return new Rgba(bits >>> 24, (bits >> 16) & 255, (bits >> 8) & 255, bits & 255);
    }

    /** The text that {@link #parse} reads back. */
    @Override
    public String toString() {
        return "#%02x%02x%02x".formatted(red, green, blue) + (alpha == 255 ? "" : "%02x".formatted(alpha));
    }
}
