package dev.whirl.samples.studio;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;
import org.jspecify.annotations.Nullable;

/** Swing components in the studio's style. Lengths are before the look and feel's scaling. */
final class Widgets {
    private Widgets() {}

    /** A label that shows its text as it is, even a file name that looks like HTML. */
    static JLabel label(String text) {
        JLabel label = literal(new JLabel());
        label.setText(text);
        return label;
    }

    static JLabel muted(String text) {
        JLabel label = label(text);
        label.setForeground(Theme.MUTED);
        return label;
    }

    static JLabel heading(String text) {
        return styled(label(text), "font: bold +1");
    }

    /** Small text that wraps. */
    static JTextArea note(String text) {
        JTextArea note = styled(new JTextArea(), "font: -1; margin: 0,0,0,0");
        ((DefaultCaret) note.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        note.setText(text);
        note.setLineWrap(true);
        note.setWrapStyleWord(true);
        note.setEditable(false);
        note.setFocusable(false);
        note.setDropTarget(null); // Files that are dropped on it go to the window.
        note.setOpaque(false);
        note.setForeground(Theme.MUTED);
        return note;
    }

    static JButton button(String text, Runnable action) {
        JButton button = literal(new JButton());
        button.setText(text);
        button.addActionListener(_ -> action.run());
        return button;
    }

    /** A button with an icon and no border; its name is its tooltip. */
    static JButton tool(Glyph glyph, String name, Runnable action) {
        JButton button = named(flat(button("", action)), name);
        button.setIcon(glyph.icon());
        button.setToolTipText(name);
        return button;
    }

    static <T extends AbstractButton> T flat(T button) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    /** A slider for which holding an arrow key is one drag. */
    static JSlider slider(String name, int first, int last, int value) {
        JSlider slider = named(new JSlider(first, last, value), name);
        slider.setOpaque(false);
        slider.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.isActionKey()) {
                    slider.setValueIsAdjusting(true);
                }
            }

            @Override
            public void keyReleased(KeyEvent event) {
                slider.setValueIsAdjusting(false);
            }
        });
        onFocusLost(slider, () -> slider.setValueIsAdjusting(false));
        return slider;
    }

    /** Sends all of a view's mouse events to one adapter, and tells of each change of its size. */
    static void navigable(JComponent view, MouseAdapter mouse, Runnable resized) {
        view.addMouseListener(mouse);
        view.addMouseMotionListener(mouse);
        view.addMouseWheelListener(mouse);
        view.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                resized.run();
            }
        });
    }

    static void onFocusLost(JComponent component, Runnable action) {
        component.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                action.run();
            }
        });
    }

    /** Three parts side by side; the middle one stretches. */
    static JPanel row(@Nullable Component left, @Nullable Component middle, @Nullable Component right) {
        JPanel row = new JPanel(new BorderLayout(UIScale.scale(6), 0));
        row.setOpaque(false);
        if (left != null) {
            row.add(left, BorderLayout.LINE_START);
        }
        if (middle != null) {
            row.add(middle, BorderLayout.CENTER);
        }
        if (right != null) {
            row.add(right, BorderLayout.LINE_END);
        }
        return row;
    }

    /** A control after a label of the usual width. */
    static JPanel labelled(JLabel label, Component control) {
        return row(wide(label, 80), control, null);
    }

    /** An empty panel whose parts will all have one size. */
    static JPanel grid(int columns) {
        JPanel grid = new JPanel(new GridLayout(0, columns, UIScale.scale(6), UIScale.scale(6)));
        grid.setOpaque(false);
        return grid;
    }

    /** Parts side by side at their own widths. */
    static JPanel strip(int gap, Component... parts) {
        JPanel strip = new JPanel();
        strip.setLayout(new BoxLayout(strip, BoxLayout.LINE_AXIS));
        strip.setOpaque(false);
        for (Component part : parts) {
            if (strip.getComponentCount() > 0) {
                strip.add(Box.createHorizontalStrut(UIScale.scale(gap)));
            }
            strip.add(part);
        }
        return strip;
    }

    /** A part that stretches, between a head and a foot. */
    static JPanel framed(@Nullable Component head, Component middle, @Nullable Component foot) {
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(middle, BorderLayout.CENTER);
        if (head != null) {
            panel.add(head, BorderLayout.PAGE_START);
        }
        if (foot != null) {
            panel.add(foot, BorderLayout.PAGE_END);
        }
        return panel;
    }

    static <T extends JComponent> T padded(T component, int vertical, int horizontal) {
        int y = UIScale.scale(vertical);
        int x = UIScale.scale(horizontal);
        component.setBorder(BorderFactory.createEmptyBorder(y, x, y, x));
        return component;
    }

    /** With a hairline on the sides that are 1. */
    static <T extends JComponent> T ruled(T component, int top, int left, int bottom) {
        component.setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createMatteBorder(top, left, bottom, 0, Theme.LINE), component.getBorder()));
        return component;
    }

    static <T extends JComponent> T wide(T component, int width) {
        component.setPreferredSize(new Dimension(UIScale.scale(width), component.getPreferredSize().height));
        return component;
    }

    /** With the name that screen readers say. */
    static <T extends JComponent> T named(T component, String name) {
        component.setName(name);
        component.getAccessibleContext().setAccessibleName(name);
        return component;
    }

    static <T extends JComponent> T styled(T component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE, style);
        return component;
    }

    private static <T extends JComponent> T literal(T component) {
        component.putClientProperty("html.disable", true);
        return component;
    }
}
