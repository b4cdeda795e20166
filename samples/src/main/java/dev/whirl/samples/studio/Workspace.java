package dev.whirl.samples.studio;

import java.awt.BorderLayout;
import java.awt.Component;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** One tab of the window. */
interface Workspace {
    int SIDE_WIDTH = 384;

    /** A tab's layout: the picture, and a panel of controls on its right. */
    static JPanel layout(Component picture, JComponent side) {
        JPanel framed = Widgets.ruled(Widgets.framed(null, side, null), 0, 1, 0);
        JPanel tab = Widgets.framed(null, picture, null);
        tab.add(Widgets.wide(framed, SIDE_WIDTH), BorderLayout.LINE_END);
        return tab;
    }

    String title();

    JComponent component();

    /** Computes the picture again, as when the tab comes to the front or the device changes. */
    void refresh();

    /** Asks for a file, and saves what the tab shows. */
    void save();

    /** The stage that the View menu acts on. */
    default Optional<Stage> stage() {
        return Optional.empty();
    }
}
