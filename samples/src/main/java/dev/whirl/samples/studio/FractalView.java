package dev.whirl.samples.studio;

import dev.whirl.samples.studio.model.Place;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Shows the Mandelbrot set. Until the picture of a new place arrives, the last one is moved and scaled to fit it. */
@SuppressWarnings("serial")
final class FractalView extends JPanel {
    private static final double WHEEL_STEP = 1.3;
    private static final double CLICK_STEP = 3;

    private final Runnable moved;
    private Place place = Place.HOME;
    private Place imagePlace = Place.HOME;
    private @Nullable BufferedImage image;

    /** Calls {@code moved} when it needs a new picture. */
    FractalView(Runnable moved) {
        this.moved = moved;
        Widgets.named(this, "Mandelbrot set").setBackground(Theme.STAGE);
        setCursor(Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR));
        Widgets.navigable(this, new Mouse(), moved);
    }

    Place place() {
        return place;
    }

    int pixelsAcross() {
        return Math.max(1, (int) Math.ceil(getWidth() * Viewer.density(this)));
    }

    int pixelsDown() {
        return Math.max(1, (int) Math.ceil(getHeight() * Viewer.density(this)));
    }

    void goTo(Place next) {
        place = next;
        repaint();
        moved.run();
    }

    void show(BufferedImage picture, Place of) {
        image = picture;
        imagePlace = of;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (image != null) {
            double pixel = place.pixel(getWidth(), getHeight());
            double scale = imagePlace.pixel(image.getWidth(), image.getHeight()) / pixel;
            double left = (getWidth() - image.getWidth() * scale) / 2 + (imagePlace.re() - place.re()) / pixel;
            double top = (getHeight() - image.getHeight() * scale) / 2 - (imagePlace.im() - place.im()) / pixel;
            ((Graphics2D) graphics).drawImage(image, new AffineTransform(scale, 0, 0, scale, left, top), null);
        }
    }

    private final class Mouse extends MouseAdapter {
        private Point last = new Point();

        @Override
        public void mousePressed(MouseEvent event) {
            last = event.getPoint();
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            goTo(place.panned(event.getX() - last.x, event.getY() - last.y, getWidth(), getHeight()));
            last = event.getPoint();
        }

        @Override
        public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
                zoom(event.isShiftDown() ? 1 / CLICK_STEP : CLICK_STEP, event);
            }
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            zoom(Math.pow(WHEEL_STEP, -event.getPreciseWheelRotation()), event);
        }

        private void zoom(double factor, MouseEvent at) {
            goTo(place.zoomed(factor, at.getX(), at.getY(), getWidth(), getHeight()));
        }
    }
}
