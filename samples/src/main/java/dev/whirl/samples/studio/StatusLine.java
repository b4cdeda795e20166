package dev.whirl.samples.studio;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Report;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.Timer;

/** The foot of the window: what is shown or was just done on the left, and what ran on the right. */
final class StatusLine {
    private static final int PATIENCE_MILLIS = 400;
    private static final int NEWS_MILLIS = 5000;

    private final JLabel left = Widgets.named(Widgets.muted(" "), "Status");
    private final JLabel ran = Widgets.named(Widgets.muted(" "), "Report");
    private final JProgressBar busy = Widgets.wide(new JProgressBar(), 80);
    private final Timer patience = new Timer(PATIENCE_MILLIS, _ -> showBusy(true));
    private final Timer news = new Timer(NEWS_MILLIS, _ -> endNews());
    private final JComponent panel =
            Widgets.ruled(Widgets.padded(Widgets.row(null, left, Widgets.strip(10, busy, ran)), 5, 14), 1, 0, 0);
    private String subject = " ";

    StatusLine() {
        patience.setRepeats(false);
        news.setRepeats(false);
        showBusy(false);
    }

    static String facts(int width, int height, Format format) {
        Layout layout = format.layout();
        String colors = layout.isYuv() ? layout.toString() : layout.isGray() ? "grey" : "RGB";
        String depth = format.depth() == Depth.F32 ? "float" : format.depth().bits() + "-bit";
        return width + " × " + height + ", " + depth + " " + colors + (layout.hasAlpha() ? " with alpha" : "");
    }

    JComponent component() {
        return panel;
    }

    /** Says what the tab shows. */
    void describe(String text) {
        subject = text;
        if (!news.isRunning()) {
            left.setText(text);
        }
    }

    /** Says for a few seconds what was just done. */
    void announce(String text) {
        left.setText(text);
        left.setForeground(Theme.TEXT);
        news.restart();
    }

    void endNews() {
        news.stop();
        left.setText(subject);
        left.setForeground(Theme.MUTED);
    }

    void report(Report report) {
        ran.setText(report.toString());
    }

    /** Shows a moving bar, unless {@link #idle} comes soon. */
    void working() {
        patience.start();
    }

    void idle() {
        patience.stop();
        showBusy(false);
    }

    private void showBusy(boolean on) {
        busy.setIndeterminate(on);
        busy.setVisible(on);
    }
}
