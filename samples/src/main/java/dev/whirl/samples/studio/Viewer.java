package dev.whirl.samples.studio;

import com.formdev.flatlaf.ui.FlatUIUtils;
import dev.whirl.Rect;
import dev.whirl.samples.studio.model.Shot;
import dev.whirl.samples.studio.model.Viewport;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Shows a shot. The wheel zooms, a drag pans or moves the divider, and a double click switches between fit and 100%. */
@SuppressWarnings("serial")
final class Viewer extends JPanel {
    private static final double WHEEL_STEP = 1.2;
    private static final int GRIP = 18;

    private final Runnable rescaled;
    private Viewport viewport = Viewport.fitting(1, 1);
    private @Nullable Shot shot;
    private double divider = 0.5;
    private boolean comparing = true;
    private boolean stale;
    private String hint = "Opening…";
    private @Nullable Shot painted;
    private int framesPainted;

    /** Calls {@code rescaled} when the picture's size on the screen changes. */
    Viewer(Runnable rescaled) {
        this.rescaled = rescaled;
        Widgets.named(this, "Preview").setBackground(Theme.STAGE);
        Widgets.navigable(this, new Mouse(), rescaled);
    }

    /** Screen pixels for each of a component's own. */
    static double density(JPanel component) {
        GraphicsConfiguration screen = component.getGraphicsConfiguration();
        return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
    }

    Viewport viewport() {
        double density = density(this);
        return viewport.resized(Math.max(1, (int) (getWidth() * density)), Math.max(1, (int) (getHeight() * density)));
    }

    @Nullable
    Shot shot() {
        return shot;
    }

    /** The share of the visible picture that shows the original. */
    double divider() {
        return hasDivider() ? divider : 0;
    }

    /** How many different frames have reached the screen. */
    int framesPainted() {
        return framesPainted;
    }

    void show(Shot next) {
        shot = next;
        stale = false;
        viewport = viewport().showing(next.width(), next.height());
        repaint();
    }

    /** Dims the picture, which no longer is what the controls say. */
    void markStale() {
        stale = true;
        repaint();
    }

    /** Sets what it says until it has a picture. */
    void hint(String text) {
        hint = text;
        repaint();
    }

    void compare(boolean on) {
        comparing = on;
        repaint();
    }

    void zoomTo(double zoom) {
        Viewport view = viewport();
        zoom(zoom, view.viewWidth() / 2.0, view.viewHeight() / 2.0);
    }

    private void zoom(double zoom, double x, double y) {
        if (shot != null) {
            viewport = viewport().zoomed(zoom, x, y);
            repaint();
            rescaled.run();
        }
    }

    private boolean hasDivider() {
        return comparing && shot != null && shot.before() != null;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Frames are counted, not compared.
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (shot != null) {
            new ShotPainter((Graphics2D) graphics, viewport(), density(this))
                    .paint(shot.after(), comparing ? shot.before() : null, divider, stale);
            framesPainted += shot == painted ? 0 : 1;
            painted = shot;
        } else {

            graphics.setColor(Theme.MUTED);
            FlatUIUtils.drawString(
                    this,
                    graphics,
                    hint,
                    (getWidth() - graphics.getFontMetrics().stringWidth(hint)) / 2,
                    getHeight() / 2);
        }
    }

    private final class Mouse extends MouseAdapter {
        private Point last = new Point();
        private boolean holdsDivider;

        private boolean onDivider(MouseEvent event) {
            return hasDivider()
                    && Math.abs(event.getX() - viewport().rightOf(divider).x() / density(Viewer.this)) <= GRIP;
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            Viewport view = viewport();
            int panning = view.placed().equals(view.covered()) ? Cursor.DEFAULT_CURSOR : Cursor.MOVE_CURSOR;
            setCursor(Cursor.getPredefinedCursor(onDivider(event) ? Cursor.E_RESIZE_CURSOR : panning));
        }

        @Override
        public void mousePressed(MouseEvent event) {
            last = event.getPoint();
            holdsDivider = onDivider(event);
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            double density = density(Viewer.this);
            if (holdsDivider) {
                Rect covered = viewport().covered();
                divider = Math.clamp((event.getX() * density - covered.x()) / covered.width(), 0, 1);
            } else {
                viewport = viewport().panned((event.getX() - last.x) * density, (event.getY() - last.y) * density);
            }
            last = event.getPoint();
            repaint();
        }

        @Override
        public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
                Viewport view = viewport();
                double closer = view.scale() < 1 ? 1 : 2 * Math.ceil(view.scale());
                zoomAt(event, view.zoom() == Viewport.FIT ? closer : Viewport.FIT);
            }
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            zoomAt(event, viewport().scale() * Math.pow(WHEEL_STEP, -event.getPreciseWheelRotation()));
        }

        private void zoomAt(MouseEvent event, double zoom) {
            zoom(zoom, event.getX() * density(Viewer.this), event.getY() * density(Viewer.this));
        }
    }
}
