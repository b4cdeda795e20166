package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.graph.Axis;
import org.jspecify.annotations.Nullable;

/** One plane of a filter with its own weights for each row and column. */
record ByteResampling(BytePlane source, Line down, Line across, VectorTaps shuffles)
        implements FilterShortcut.PlaneFilter {
    /** The rows that go across together, and share the loads of their weights. */
    private static final int ROWS = 4;

    /** Larger weights could overflow the fixed point. */
    private static final float MOST_MAGNITUDE = 2;

    /** With more taps, the rounding of their groups could add up to half a level. */
    private static final int MOST_TAPS = 128;

    /** Wider rows would need plans too large to keep. */
    private static final int MOST_WEIGHTS = 1 << 17;

    /** Null where the general path does better. */
    static @Nullable ByteResampling of(Filter filter, int index) {
        Picture picture = filter.source();
        Layout layout = picture.layout();
        Line down = Line.of(filter.taps(Axis.Y), picture.height(), layout.shiftY(index));
        Line across = Line.of(filter.taps(Axis.X), picture.width(), layout.shiftX(index));
        if (Math.max(down.magnitude, across.magnitude) > MOST_MAGNITUDE
                || Math.max(down.count, across.count) > MOST_TAPS
                || across.weights.length > MOST_WEIGHTS) {
            return null;
        }
        BytePlane source = BytePlane.of(picture, index);
        int white = FilterShortcut.whiteOffset(layout);
        return new ByteResampling(
                source,
                down,
                across,
                across.plan(
                        VectorTaps.class,
                        source.stride(),
                        white,
                        () -> new VectorTaps(across, source.stride(), white)));
    }

    @Override
    public boolean keepsWhite() {
        return down.keepsWhite && across.keepsWhite;
    }

    @Override
    public void write(int top, BytePlane target, Scratch scratch) {
        int stride = source.stride();
        int left = across.lowest * stride;
        int n = across.limit * stride - left;
        int pitch = Math.ceilDiv(n + (across.count + 1) * stride + Scratch.SLACK, Scratch.SLACK) * Scratch.SLACK;
        int outPitch = target.length() + Scratch.SLACK;
        RowWindow rows = new RowWindow(source, down.last(top, top + target.height()), down.count, 0, scratch);
        short[] between = scratch.shorts(ROWS * pitch);
        byte[] out = scratch.bytes(ROWS * outPitch);
        Terms terms = new Terms(down.count);
        for (int y = 0; y < target.height(); y += ROWS) {
            scratch.checkInterrupt();
            int count = Math.min(ROWS, target.height() - y);
            for (int j = 0; j < count; j++) {
                int row = top + y + j;
                terms.weigh(down.weights, row * down.count, down.count, VectorFixedPoint.UNIT);
                for (int k = 0; k < terms.count; k++) {
                    terms.starts[k] = rows.start(down.first[row] + terms.taps[k]) + left;
                }
                VectorFixedPoint.fromBytes(rows.array, terms, between, j * pitch, n);
            }
            byte[] direct = count == ROWS && shuffles.endsExactly() ? target.arrayToWrite(y, 0) : null;
            if (direct != null) {
                shuffles.resample(
                        between, pitch, direct, target.start(y), target.plane().pitch());
                continue;
            }
            shuffles.resample(between, pitch, out, 0, outPitch);
            for (int j = 0; j < count; j++) {
                target.write(y + j, out, j * outPitch);
            }
        }
    }
}
