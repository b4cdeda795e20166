package dev.whirl.samples.studio;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import javax.swing.Icon;

/** Line icons on a grid of 16. Each is written as strokes with commas between, a stroke being its points' x and y. */
enum Glyph {
    PLUS("8 3 8 13, 3 8 13 8"),
    MINUS("3 8 13 8"),
    CLOSE("4 4 12 12, 12 4 4 12"),
    UP("4 10 8 6 12 10"),
    DOWN("4 6 8 10 12 6"),
    UNDO("6 2.5 2.5 6 6 9.5, 2.5 6 10 6 12.3 7 13.3 9.5 12.3 12 10 13 7 13"),
    REDO("10 2.5 13.5 6 10 9.5, 13.5 6 6 6 3.7 7 2.7 9.5 3.7 12 6 13 9 13"),
    COMPARE("8 1.5 8 14.5, 5 5 2 8 5 11, 11 5 14 8 11 11"),
    PLAY("4.5 3 13 8 4.5 13 4.5 3"),
    PAUSE("5.5 3 5.5 13, 10.5 3 10.5 13");

    private final String strokes;

    Glyph(String strokes) {
        this.strokes = strokes;
    }

    Icon icon() {
        Path2D path = new Path2D.Float();
        for (String stroke : strokes.split(", ", -1)) {
            String[] numbers = stroke.split(" ", -1);
            path.moveTo(Float.parseFloat(numbers[0]), Float.parseFloat(numbers[1]));
            for (int i = 2; i < numbers.length; i += 2) {
                path.lineTo(Float.parseFloat(numbers[i]), Float.parseFloat(numbers[i + 1]));
            }
        }
        return new FlatAbstractIcon(16, 16, Theme.TEXT) {
            @Override
            protected void paintIcon(Component owner, Graphics2D g) {
                g.setColor(owner.isEnabled() ? Theme.TEXT : Theme.MUTED.darker().darker());
                g.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                g.draw(path);
            }
        };
    }
}
