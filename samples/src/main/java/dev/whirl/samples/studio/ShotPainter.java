package dev.whirl.samples.studio;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import dev.whirl.Rect;
import dev.whirl.samples.studio.model.Plate;
import dev.whirl.samples.studio.model.Viewport;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;

/** Paints the plates of a shot, and the divider between them. */
final class ShotPainter {
    private static final Color SHADE = new Color(0xb8131417, true);
    private static final TexturePaint CHECKS = checks();
    private static final JLabel ICON_OWNER = new JLabel();

    private final Graphics2D graphics;
    private final Viewport view;
    private final double density;

    ShotPainter(Graphics2D graphics, Viewport view, double density) {
        this.graphics = graphics;
        this.view = view;
        this.density = density;
    }

    void paint(Plate after, @Nullable Plate before, double divider, boolean dimmed) {
        Rect all = view.covered();
        Rect right = view.rightOf(before == null ? 0 : divider);
        if (before != null) {
            plate(before, Rect.between(all.x(), all.y(), right.x(), all.bottom()), false);
        }
        plate(after, right, dimmed);
        if (before != null) {
            divider(all, right.x());
        }
    }

    /** Paints in the screen's own pixels, and hands Java 2D only the part of the image that shows. */
    private void plate(Plate plate, Rect area, boolean dimmed) {
        Rect shown = view.pixelsIn(area, plate.width(), plate.height()).intersection(plate.part());
        if (area.isEmpty() || shown.isEmpty()) {
            return;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        AffineTransform origin = g.getTransform();
        g.setTransform(AffineTransform.getTranslateInstance(
                Math.rint(origin.getTranslateX()), Math.rint(origin.getTranslateY())));
        Rectangle bounds = new Rectangle(area.x(), area.y(), area.width(), area.height());
        g.clip(bounds);
        if (plate.image().getColorModel().hasAlpha()) {
            g.setPaint(CHECKS);
            g.fill(bounds);
        }
        Rect placed = view.placed();
        double scaleX = (double) placed.width() / plate.width();
        double scaleY = (double) placed.height() / plate.height();
        if (scaleX > 1 && scaleX < 2) {
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        }
        Rect source = shown.moved(-plate.part().x(), -plate.part().y());
        g.drawImage(
                plate.image().getSubimage(source.x(), source.y(), source.width(), source.height()),
                new AffineTransform(
                        scaleX, 0, 0, scaleY, placed.x() + shown.x() * scaleX, placed.y() + shown.y() * scaleY),
                null);
        if (dimmed) {
            g.setColor(SHADE);
            g.fill(bounds);
        }
        g.dispose();
    }

    private void divider(Rect all, int at) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        int x = (int) Math.round(at / density);
        int top = (int) (all.y() / density);
        int height = (int) (all.height() / density);
        int radius = UIScale.scale(15);
        int middle = top + height / 2;
        g.setColor(Color.WHITE);
        g.fillRect(x - 1, top, 2, height);
        g.fillOval(x - radius, middle - radius, 2 * radius, 2 * radius);
        g.setColor(Theme.PANEL);
        g.fillOval(x - radius + 2, middle - radius + 2, 2 * radius - 4, 2 * radius - 4);
        Glyph.COMPARE.icon().paintIcon(ICON_OWNER, g, x - UIScale.scale(8), middle - UIScale.scale(8));
        tag(g, "Before", (int) (all.x() / density), x, top, true);
        tag(g, "After", x, (int) (all.right() / density), top, false);
        g.dispose();
    }

    /** A caption in the outer top corner of one side, if that side has room for it. */
    private static void tag(Graphics2D g, String text, int left, int right, int top, boolean atLeft) {
        FontMetrics font = g.getFontMetrics();
        int margin = UIScale.scale(10);
        int width = font.stringWidth(text) + 2 * margin;
        int height = font.getHeight() + margin / 2;
        if (right - left > width + 2 * margin) {
            int x = atLeft ? left + margin : right - margin - width;
            g.setColor(SHADE);
            g.fillRoundRect(x, top + margin, width, height, height, height);
            g.setColor(Color.WHITE);
            g.drawString(text, x + margin, top + margin + margin / 4 + font.getAscent());
        }
    }

    private static TexturePaint checks() {
        BufferedImage tile = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 256; i++) {
            tile.setRGB(i % 16, i / 16, (i % 16 < 8) == (i < 128) ? 0x70747c : 0x565a62);
        }
        return new TexturePaint(tile, new Rectangle(16, 16));
    }
}
