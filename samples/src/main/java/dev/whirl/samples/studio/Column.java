package dev.whirl.samples.studio;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;

/** Parts one below the other, each as wide as the column and as tall as its text then wraps to. */
@SuppressWarnings("serial")
final class Column extends JPanel implements Scrollable {
    private final int gap;

    Column(int gap, Component... parts) {
        super(null);
        this.gap = UIScale.scale(gap);
        setOpaque(false);
        for (Component part : parts) {
            add(part);
        }
    }

    /** A column on a rounded, lighter background. */
    static Column card(Component... parts) {
        Column card = Widgets.padded(Widgets.styled(new Column(6, parts), "arc: 12"), 10, 12);
        card.setBackground(Theme.CARD);
        return card;
    }

    JScrollPane scrolling() {
        JScrollPane pane = new JScrollPane(this);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    @Override
    public void doLayout() {
        arrange();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, arrange());
    }

    private int arrange() {
        Insets insets = getInsets();
        int outer = getWidth() > 0 ? getWidth() : UIScale.scale(Workspace.SIDE_WIDTH);
        int width = outer - insets.left - insets.right;
        int y = insets.top;
        for (Component part : getComponents()) {
            if (part.isVisible()) {
                y += y > insets.top ? gap : 0;
                part.setSize(width, Math.max(1, part.getHeight()));
                part.setBounds(insets.left, y, width, part.getPreferredSize().height);
                y += part.getHeight();
            }
        }
        return y + insets.bottom;
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(20);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
