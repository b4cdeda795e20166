package dev.whirl.samples.studio;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.util.Map;

/** The studio's colours: dark and nearly neutral, so that they do not tint the picture. */
final class Theme {
    static final Color STAGE = new Color(0x131417);
    static final Color PANEL = new Color(0x1f2126);
    static final Color CARD = new Color(0x2a2d34);
    static final Color LINE = new Color(0x363a43);
    static final Color TEXT = new Color(0xe3e5ea);
    static final Color MUTED = new Color(0x9da3b0);
    static final Color ACCENT = new Color(0x3d8bfd);
    static final Color ERROR = new Color(0xff9a92);

    private Theme() {}

    static void install() {
        FlatLaf.setGlobalExtraDefaults(Map.ofEntries(
                Map.entry("@background", hex(PANEL)),
                Map.entry("@foreground", hex(TEXT)),
                Map.entry("@accentColor", hex(ACCENT)),
                Map.entry("@componentBackground", "#191b1f"),
                Map.entry("@buttonBackground", hex(LINE)),
                Map.entry("@menuBackground", hex(CARD)),
                Map.entry("MenuBar.background", hex(PANEL)),
                Map.entry("Component.borderColor", "#434853"),
                Map.entry("Component.arc", "8"),
                Map.entry("Button.arc", "8"),
                Map.entry("TextComponent.arc", "8"),
                Map.entry("Button.default.background", "#2f74dd"),
                Map.entry("Button.default.foreground", "#ffffff"),
                Map.entry("TabbedPane.focusColor", hex(CARD)),
                Map.entry("Slider.trackWidth", "3"),
                Map.entry("Slider.trackColor", "#4a505c"),
                Map.entry("ScrollBar.thumbArc", "999"),
                Map.entry("ScrollBar.thumbInsets", "2,2,2,2"),
                Map.entry("ScrollBar.track", hex(PANEL))));
        FlatDarkLaf.setup();
    }

    static String hex(Color color) {
        return "#%06x".formatted(color.getRGB() & 0xffffff);
    }
}
