package dev.whirl.samples.scene;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;

/** Whirl's mark: five blades on a transparent square. */
public final class Logo {
    private static final int[] COLORS = {0x2f7de1, 0x12b5b0, 0xffd23f, 0xff8a3d, 0xf0416c};

    private Logo() {}

    public static BufferedImage draw(int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.translate(side / 2.0, side / 2.0);
        g.scale(side / 2.0, side / 2.0);
        double turn = 2 * Math.PI / COLORS.length;
        Area blade = disc(0, 0.56);
        blade.subtract(disc(turn, 0.61));
        blade.subtract(disc(2 * turn, 0.61));
        for (int color : COLORS) {
            g.setColor(new Color(color));
            g.fill(blade);
            g.rotate(turn);
        }
        g.dispose();
        return image;
    }

    private static Area disc(double angle, double radius) {
        return new Area(new Ellipse2D.Double(
                0.42 * Math.cos(angle) - radius, 0.42 * Math.sin(angle) - radius, 2 * radius, 2 * radius));
    }
}
