package dev.whirl.samples.studio;

import java.awt.Color;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** A plain message on a coloured strip, which stays until it is dismissed. */
final class Banner {
    private static final Color ERROR = new Color(0x5c2327);
    private static final Color NOTICE = new Color(0x1f3a63);

    private final JTextArea text = Widgets.named(Widgets.note(""), "Message");
    private final JPanel panel;

    Banner() {
        text.setForeground(Theme.TEXT);
        text.setFocusable(true);
        panel = Widgets.row(null, Widgets.padded(text, 4, 0), Widgets.tool(Glyph.CLOSE, "Dismiss", this::dismiss));
        Widgets.padded(panel, 6, 14).setOpaque(true);
        panel.setVisible(false);
    }

    JComponent component() {
        return panel;
    }

    void complain(String message) {
        show(message, ERROR);
    }

    void inform(String message) {
        show(message, NOTICE);
    }

    void dismiss() {
        panel.setVisible(false);
    }

    private void show(String message, Color background) {
        text.setText(message);
        panel.setBackground(background);
        panel.setVisible(true);
    }
}
