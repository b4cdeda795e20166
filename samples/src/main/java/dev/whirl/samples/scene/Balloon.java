package dev.whirl.samples.scene;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** A striped hot-air balloon. */
final class Balloon {
    private static final int STRIPES = 5;

    private Balloon() {}

    static void draw(Graphics2D on, int x, int y, int radius, int color, int otherColor) {
        Graphics2D g = (Graphics2D) on.create();
        g.translate(x, y);
        g.scale(radius, radius);
        g.setColor(new Color(0x2a1838));
        g.setStroke(new BasicStroke(0.018f));
        for (double side : new double[] {-1, -0.35, 0.35, 1}) {
            g.draw(new Line2D.Double(0.2 * side, 1.3, 0.12 * side, 1.58));
        }
        g.fill(new RoundRectangle2D.Double(-0.14, 1.56, 0.28, 0.2, 0.08, 0.08));
        for (int stripe = STRIPES; stripe > 0; stripe--) {
            g.setColor(new Color(stripe % 2 == 1 ? color : otherColor));
            g.fill(envelope(Math.sin(Math.PI / 2 * (stripe - 0.5) / (STRIPES - 0.5))));
        }
        g.setPaint(new RadialGradientPaint(0.4f, -0.1f, 1.6f, new float[] {0.25f, 1}, new Color[] {
            new Color(0x201050, true), new Color(0xa0201050, true)
        }));
        g.fill(envelope(1));
        g.dispose();
    }

    private static Shape envelope(double width) {
        Path2D outline = new Path2D.Double();
        outline.moveTo(-0.21 * width, 1.32);
        outline.curveTo(-0.45 * width, 0.95, -width, 0.6, -width, 0);
        outline.curveTo(-width, -0.6, -0.55 * width, -0.98, 0, -0.98);
        outline.curveTo(0.55 * width, -0.98, width, -0.6, width, 0);
        outline.curveTo(width, 0.6, 0.45 * width, 0.95, 0.21 * width, 1.32);
        outline.closePath();
        return outline;
    }
}
