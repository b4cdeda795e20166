package dev.whirl.video;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.graph.Field;

/** A transition in float64, pixel by pixel, on stored samples. */
record TransitionReference(Transition style, Picture from, Picture to, double t) {
    Picture render() {
        Picture result = Picture.allocate(from.width(), from.height(), from.format());
        Layout layout = from.layout();
        for (int c = 0; c < layout.channels(); c++) {
            int across = 1 << layout.shiftX(layout.planeOf(c));
            int down = 1 << layout.shiftY(layout.planeOf(c));
            for (int y = 0; y < from.height(); y += down) {
                for (int x = 0; x < from.width(); x += across) {
                    double sum = 0;
                    int count = 0;
                    for (int j = y; j < Math.min(y + down, from.height()); j++) {
                        for (int i = x; i < Math.min(x + across, from.width()); i++, count++) {
                            sum += isWeighted(c)
                                    ? weighted(i, j, c) / Math.max(1e-30, weighted(i, j, 3))
                                    : weighted(i, j, c);
                        }
                    }
                    result.setSample(x, y, c, sum / count);
                }
            }
        }
        return result;
    }

    private boolean isWeighted(int channel) {
        return from.layout().hasAlpha() && channel < 3;
    }

    private double at(Picture picture, int x, int y, int c) {
        return picture.sample(x, y, c) * (isWeighted(c) ? picture.sample(x, y, 3) : 1);
    }

    private double weighted(int x, int y, int c) {
        int w = from.width();
        int h = from.height();
        int across = (int) Math.round(t * w);
        int down = (int) Math.round(t * h);
        double dx = x + 0.5 - w / 2.0;
        double dy = y + 0.5 - h / 2.0;
        double outwards = Math.hypot(dx, dy) / Math.hypot(w / 2.0, h / 2.0);
        return switch (style) {
            case FADE -> mix(x, y, c, t);
            case FADEBLACK -> through(level(c, false), x, y, c);
            case FADEWHITE -> through(level(c, true), x, y, c);
            case DISSOLVE -> at(Field.noise(x, y) * 65_536.0 < Math.rint(t * 65_536) ? to : from, x, y, c);
            case WIPELEFT -> at(x >= w - across ? to : from, x, y, c);
            case WIPERIGHT -> at(x < across ? to : from, x, y, c);
            case WIPEUP -> at(y >= h - down ? to : from, x, y, c);
            case WIPEDOWN -> at(y < down ? to : from, x, y, c);
            case SLIDELEFT -> at(x + across >= w ? to : from, Math.floorMod(x + across, w), y, c);
            case SLIDERIGHT -> at(x < across ? to : from, Math.floorMod(x - across, w), y, c);
            case SLIDEUP -> at(y + down >= h ? to : from, x, Math.floorMod(y + down, h), c);
            case SLIDEDOWN -> at(y < down ? to : from, x, Math.floorMod(y - down, h), c);
            case CIRCLEOPEN -> mix(x, y, c, 1 - ease(outwards + 3 * (0.5 - t)));
            case CIRCLECLOSE -> mix(x, y, c, ease(outwards + 3 * (t - 0.5)));
            case RADIAL -> mix(x, y, c, ease(Math.atan2(dx, dy) - Math.PI + t * (2 * Math.PI + 1)));
            case PIXELIZE -> {
                int side = (int) Math.max(1, Math.round(Math.min(t, 1 - t) * Math.min(w, h) / 10));
                yield mix(Math.min(w - 1, x - x % side + side / 2), Math.min(h - 1, y - y % side + side / 2), c, t);
            }
        };
    }

    private double mix(int x, int y, int c, double weight) {
        return at(from, x, y, c) * (1 - weight) + at(to, x, y, c) * weight;
    }

    private double through(double color, int x, int y, int c) {
        double leaving = color + (at(from, x, y, c) - color) * ease((0.2 - t) / 0.2);
        double arriving = color + (at(to, x, y, c) - color) * ease(t / 0.8);
        return leaving * (1 - t) + arriving * t;
    }

    /** Opaque white or black, weighted as {@link #at} is. */
    private double level(int channel, boolean white) {
        if (from.layout().isYuv()) {
            return (channel > 0 ? 128 : white ? 235 : 16)
                    << (from.format().depth().bits() - 8);
        }
        return ((white || channel == 3) ? 255 : 0) * (isWeighted(channel) ? 255 : 1);
    }

    private static double ease(double x) {
        return x <= 0 ? 0 : x >= 1 ? 1 : 3 * x * x - 2 * x * x * x;
    }
}
