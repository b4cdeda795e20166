package dev.whirl.cpu;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Node;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import java.lang.foreign.MemorySegment;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** A {@link ByteMatrix} whose alpha is then scaled by a stored channel of a second picture. It needs the Vector API. */
final class ByteAlpha implements ByteShortcut {
    private final Shortcut colors;
    private final SampleMap second;
    private final Channel channel;
    private final byte[] pick;

    private ByteAlpha(Shortcut colors, SampleMap second, Channel channel) {
        this.colors = colors;
        this.second = second;
        this.channel = channel;
        this.pick = Shuffles.toWords(channel);
    }

    /** The shortcut to a layout of four samples, if only the last step reads the second source, to scale alpha. */
    static Optional<Shortcut> of(
            Planes source, Planes second, List<Step> steps, Layout to, IdentityHashMap<Node, Tile> kept) {
        if (!Loops.BEST.hasVectors()
                || to.channels() != 4
                || steps.isEmpty()
                || !(steps.getLast() instanceof Step.ScaleAlpha)) {
            return Optional.empty();
        }
        List<Step> before = steps.subList(0, steps.size() - 1);
        int channels = source.channels();
        for (Step step : before) {
            if (step instanceof Step.Linear(ColorMatrix matrix) && matrix.inputs() > channels) {
                return Optional.empty();
            }
            channels = step.channels(channels);
        }
        Optional<Shortcut> colors =
                SampleMap.of(new Point(source, null, before), kept).flatMap(map -> ByteMatrix.of(map, to));
        Optional<SampleMap> scale = SampleMap.of(second, kept).filter(map -> !map.premultiplied());
        int copied = scale.flatMap(SampleMap::affine)
                .map(affine -> SampleMap.copied(affine.matrix(), 0))
                .orElse(-1);
        if (colors.isEmpty() || scale.isEmpty() || copied < 0) {
            return Optional.empty();
        }
        Layout layout = scale.get().source().layout();
        return copied < layout.channels() && layout.planeOf(copied) == 0
                ? Optional.of(new ByteAlpha(colors.get(), scale.get(), Channel.of(layout, copied)))
                : Optional.empty();
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        Format format = target.format();
        byte[] memory = Run.spare((int) format.bytes(part.width(), part.height()), scratch)
                .bytes();
        Picture colored = Picture.wrap(part.width(), part.height(), format, MemorySegment.ofArray(memory));
        colors.write(part, colored, scratch);
        ByteRows in = new ByteRows(colored, 0, scratch);
        ByteRows scales = new ByteRows(second.source(part, target), 0, scratch);
        ByteRows out = new ByteRows(target, 0, scratch);
        int shift = Words.shiftOf(target.layout(), 3);
        for (int y = 0; y < out.height(); y++) {
            VectorBytes.scale(in.read(y), shift, scales.read(y), pick, channel.stride(), out.begin(y), part.width());
            out.finish(y);
        }
    }
}
