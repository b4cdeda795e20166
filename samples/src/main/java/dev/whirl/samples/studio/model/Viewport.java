package dev.whirl.samples.studio.model;

import dev.whirl.Rect;

/**
 * Where a picture lies in a view. All lengths are in the screen's own pixels, so at zoom 1 each shows one of the picture's.
 *
 * @param zoom the zoom that the user chose, or {@link #FIT}
 * @param centerX the point of the picture in the middle of the view, as a share of its width
 * @param centerY the same, as a share of its height
 */
public record Viewport(
        int viewWidth, int viewHeight, int width, int height, double zoom, double centerX, double centerY) {
    /** The zoom that follows the view's size, so that the whole picture shows. */
    public static final double FIT = 0;

    private static final double MAX_ZOOM = 32;
    private static final double MAX_FIT = 2;
    private static final double FIT_SHARE = 0.96;

    public static Viewport fitting(int viewWidth, int viewHeight) {
        return new Viewport(viewWidth, viewHeight, 1, 1, FIT, 0.5, 0.5);
    }

    public Viewport resized(int newViewWidth, int newViewHeight) {
        return new Viewport(newViewWidth, newViewHeight, width, height, zoom, centerX, centerY).panned(0, 0);
    }

    /** The same view of a picture of another size. */
    public Viewport showing(int newWidth, int newHeight) {
        return new Viewport(viewWidth, viewHeight, newWidth, newHeight, zoom, centerX, centerY).panned(0, 0);
    }

    /** Screen pixels for each pixel of the picture. */
    public double scale() {
        return zoom == FIT ? fitScale() : zoom;
    }

    private double fitScale() {
        double scale = FIT_SHARE * Math.min((double) viewWidth / width, (double) viewHeight / height);
        return scale > 1 && scale < 1.25 ? 1 : Math.clamp(scale, Double.MIN_NORMAL, MAX_FIT);
    }

    /** The whole picture, in the view's coordinates. */
    public Rect placed() {
        int across = (int) Math.max(1, Math.round(width * scale()));
        int down = (int) Math.max(1, Math.round(height * scale()));
        return new Rect(
                (int) Math.round(viewWidth / 2.0 - centerX * across),
                (int) Math.round(viewHeight / 2.0 - centerY * down),
                across,
                down);
    }

    /** The part of the view that the picture covers. */
    public Rect covered() {
        return placed().intersection(new Rect(0, 0, viewWidth, viewHeight));
    }

    /** The covered part from a divider onwards; the divider stands at a share of its width. */
    public Rect rightOf(double divider) {
        Rect all = covered();
        return Rect.between(all.x() + (int) Math.round(divider * all.width()), all.y(), all.right(), all.bottom());
    }

    /** The pixels that show in a part of the view, in a copy of the picture that has the given size; never empty. */
    public Rect pixelsIn(Rect part, int across, int down) {
        Rect placed = placed();
        double perX = (double) across / placed.width();
        double perY = (double) down / placed.height();
        return Rect.between(
                        (int) Math.floor((part.x() - placed.x()) * perX),
                        (int) Math.floor((part.y() - placed.y()) * perY),
                        (int) Math.ceil((part.right() - placed.x()) * perX),
                        (int) Math.ceil((part.bottom() - placed.y()) * perY))
                .clampedTo(new Rect(0, 0, across, down));
    }

    /** At another zoom, with the point of the picture at (x, y) of the view staying there. Zooming out ends at the fit. */
    public Viewport zoomed(double wanted, double x, double y) {
        if (wanted < 1 && wanted <= fitScale()) {
            return new Viewport(viewWidth, viewHeight, width, height, FIT, 0.5, 0.5);
        }
        double next = Math.min(wanted, MAX_ZOOM);
        double shift = 1 - next / scale();
        return new Viewport(viewWidth, viewHeight, width, height, next, centerX, centerY)
                .panned((x - viewWidth / 2.0) * shift, (y - viewHeight / 2.0) * shift);
    }

    /** With the picture dragged by (dx, dy), as far as its edges allow. */
    public Viewport panned(double dx, double dy) {
        double x = moved(centerX, dx, width * scale(), viewWidth);
        double y = moved(centerY, dy, height * scale(), viewHeight);
        return new Viewport(viewWidth, viewHeight, width, height, zoom, x, y);
    }

    private static double moved(double center, double by, double length, int view) {
        double margin = Math.min(0.5, view / length / 2);
        return Math.clamp(center - by / length, margin, 1 - margin);
    }
}
