package dev.whirl.samples.studio;

import java.time.Duration;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.Timer;

/** A scrubber with a play button. Playing is a drag that keeps to the clock, so frames that are late are skipped. */
final class Transport {
    private static final int TICK_MILLIS = 16;

    private final JSlider slider = Widgets.slider("Time", 0, 1, 0);
    private final JLabel clock = Widgets.styled(Widgets.muted(" "), "font: $monospaced.font");
    private final JButton play = Widgets.tool(Glyph.PLAY, "Play or pause", this::toggle);
    private final Timer ticks = new Timer(TICK_MILLIS, _ -> tick());
    private final JPanel panel = Widgets.padded(Widgets.row(play, slider, clock), 0, 14);
    private long lastTick;
    private boolean resetting;

    /** Calls {@code moved} when the user, or playing, changes the time. */
    Transport(Runnable moved) {
        slider.addChangeListener(_ -> {
            clock.setText(text(slider.getValue()) + " / " + text(slider.getMaximum()));
            if (!slider.getValueIsAdjusting()) {
                pause();
            }
            if (!resetting) {
                moved.run();
            }
        });
    }

    JComponent component() {
        return panel;
    }

    void reset(Duration length, Duration time) {
        resetting = true;
        int end = Math.clamp(length.toMillis(), 1, Integer.MAX_VALUE);
        slider.getModel().setRangeProperties(Math.clamp(time.toMillis(), 0, end), 0, 0, end, false);
        resetting = false;
    }

    Duration time() {
        return Duration.ofMillis(slider.getValue());
    }

    /** The time as a share of the length. */
    double progress() {
        return (double) slider.getValue() / slider.getMaximum();
    }

    /** Whether it is being dragged or played. */
    boolean isMoving() {
        return slider.getValueIsAdjusting();
    }

    void pause() {
        if (ticks.isRunning()) {
            ticks.stop();
            play.setIcon(Glyph.PLAY.icon());
            slider.setValueIsAdjusting(false);
        }
    }

    private void toggle() {
        if (ticks.isRunning()) {
            pause();
        } else {
            lastTick = System.nanoTime();
            play.setIcon(Glyph.PAUSE.icon());
            slider.setValueIsAdjusting(true);
            ticks.start();
        }
    }

    private void tick() {
        long millis = (System.nanoTime() - lastTick) / 1_000_000;
        lastTick += millis * 1_000_000;
        if (panel.isShowing()) {
            slider.setValue((int) ((slider.getValue() + millis) % slider.getMaximum()));
        } else {
            pause();
        }
    }

    private static String text(int millis) {
        return String.format(Locale.ROOT, "%d:%02d.%02d", millis / 60_000, millis / 1000 % 60, millis / 10 % 100);
    }
}
