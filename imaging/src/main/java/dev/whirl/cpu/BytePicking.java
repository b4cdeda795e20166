package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.graph.Axis;
import org.jspecify.annotations.Nullable;

/** One plane of a resampling in which each pixel is one of the source's. */
record BytePicking(BytePlane source, Line down, VectorPicks across) implements FilterShortcut.PlaneFilter {
    /** Null for any other filter. */
    static @Nullable BytePicking of(Filter filter, int index) {
        if (!filter.resamples()) {
            return null;
        }
        Picture picture = filter.source();
        Layout layout = picture.layout();
        Line down = Line.of(filter.taps(Axis.Y), picture.height(), layout.shiftY(index));
        Line across = Line.of(filter.taps(Axis.X), picture.width(), layout.shiftX(index));
        if (!down.picks() || !across.picks()) {
            return null;
        }
        BytePlane source = BytePlane.of(picture, index);
        int white = layout.hasAlpha() ? -1 : FilterShortcut.whiteOffset(layout);
        return new BytePicking(
                source,
                down,
                across.plan(
                        VectorPicks.class,
                        source.stride(),
                        white,
                        () -> new VectorPicks(across, source.stride(), white)));
    }

    @Override
    public boolean keepsWhite() {
        return true;
    }

    @Override
    public void write(int top, BytePlane target, Scratch scratch) {
        RowWindow rows = new RowWindow(source, down.last(top, top + target.height()), 1, 0, scratch);
        byte[] out = scratch.bytes(target.length());
        for (int y = top; y < top + target.height(); y++) {
            int from = rows.start(down.first[y]);
            byte[] direct = target.arrayToWrite(y - top, across.excess());
            if (direct != null) {
                across.pick(rows.array, from, direct, target.start(y - top));
            } else {
                across.pick(rows.array, from, out, 0);
                target.write(y - top, out, 0);
            }
        }
    }
}
