package dev.whirl.cpu;

import dev.whirl.Depth;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Coding;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Packed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A {@link Filter} of an 8-bit picture, row by row on each plane's own samples, which stay interleaved. A row goes down
 * from the source's bytes into 16-bit fixed point, and then across into the target's bytes.
 */
final class FilterShortcut implements Shortcut {
    private static final int STRIPS_PER_THREAD = 16;

    /** Strips are a multiple of this high, which is whole groups of resampled rows in every plane. */
    private static final int ROWS = 16;

    /** Writes the rows of one plane of the result, from row {@code top} on. */
    interface PlaneFilter {
        void write(int top, BytePlane target, Scratch scratch);

        /** Whether it leaves an opaque picture opaque. */
        boolean keepsWhite();
    }

    private final Layout layout;
    private final List<PlaneFilter> planes;

    private FilterShortcut(Layout layout, List<PlaneFilter> planes) {
        this.layout = layout;
        this.planes = planes;
    }

    static Optional<Shortcut> of(Packed root) {
        if (!(Loops.BEST instanceof VectorLoops
                && root instanceof Pack pack
                && pack.coding() != Coding.RAW
                && pack.format().depth() == Depth.U8)) {
            return Optional.empty();
        }
        Filter filter = Filter.of(pack.source());
        if (filter == null
                || (filter.down() == null && filter.across() == null)
                || !filter.source().format().equals(pack.format())) {
            return Optional.empty();
        }
        Layout layout = pack.format().layout();
        List<PlaneFilter> planes = new ArrayList<>();
        boolean picks = !filter.weighsAlpha() && pack.coding() == Coding.STRAIGHT;
        for (int p = 0; p < layout.planes(); p++) {
            PlaneFilter plane = picks ? BytePicking.of(filter, p) : null;
            if (plane == null) {
                plane = filter.resamples() ? ByteResampling.of(filter, p) : ByteConvolution.of(filter, p);
                if (plane == null || (layout.hasAlpha() && !(plane.keepsWhite() && Opacity.isFull(filter.source())))) {
                    return Optional.empty();
                }
            }
            planes.add(plane);
        }
        return Optional.of(new FilterShortcut(layout, planes));
    }

    /** Where white goes in each pixel of a plane, for its padding or its opaque alpha; or -1. */
    static int whiteOffset(Layout layout) {
        return layout.hasAlpha()
                ? layout.offsetOf(layout.colorChannels())
                : layout.samplesPerPixel(0) > layout.channels() ? layout.channels() : -1;
    }

    @Override
    public Tiling tiling(Graph graph, int threads) {
        int height = graph.nodes().getLast().height();
        return Tiling.strips(graph, threads, ROWS * Math.ceilDiv(height, ROWS * STRIPS_PER_THREAD * threads));
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        for (int p = 0; p < planes.size(); p++) {
            planes.get(p).write(part.y() >> layout.shiftY(p), BytePlane.of(target, p), scratch);
        }
    }
}
