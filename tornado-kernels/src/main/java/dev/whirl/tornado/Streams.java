package dev.whirl.tornado;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.cpu.ByteMaps;
import dev.whirl.graph.Coding;
import dev.whirl.graph.Input;
import dev.whirl.graph.Mix;
import dev.whirl.graph.Pack;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Unpack;
import dev.whirl.tornado.kernel.StreamKernels;
import java.util.Optional;

/** The launches of {@link StreamKernels}, for work that treats every stored byte alike. */
record Streams(Launches launches, Uploads uploads) {
    /** A whole graph as one such launch, if it is one. Its pictures then cross as they are, with no padding. */
    Optional<Region> whole(Packed root, Rect part) {
        Region target = Region.ofTightSamples(part, root.format(), true);
        if (root instanceof Mix(Input(Picture a), Input(Picture b), float t)) {
            return Optional.of(mix(uploads.addTight(a, part), uploads.addTight(b, part), t, target));
        }
        if (!(root instanceof Pack(Planes last, Format format, Coding _)
                && (last instanceof Point point && point.inputs().size() == 1 ? point.source() : last)
                        instanceof Unpack(Input(Picture source), Coding _)
                && isPlainBytes(format)
                && isPlainBytes(source.format())
                && source.layout() == format.layout())) {
            return Optional.empty();
        }
        if (last instanceof Unpack) {
            return Optional.of(scale(new Uniform(1, 0), uploads.addTight(source, part), target));
        }
        return ByteMaps.matrix(last)
                .flatMap(Uniform::of)
                .filter(Uniform::fitsFixedPoint)
                .map(map -> scale(map, uploads.addTight(source, part), target))
                .or(() -> ByteMaps.table(last)
                        .map(table -> lookUp(uploads.addTable(table), uploads.addTight(source, part), target)));
    }

    /** Whether every byte is a colour sample of its own. */
    private static boolean isPlainBytes(Format format) {
        Layout layout = format.layout();
        return format.depth() == Depth.U8 && layout.samplesPerPixel(0) == layout.colorChannels();
    }

    Region mix(Region a, Region b, float t, Region target) {
        stream(Kernel.MIX, target)
                .from(a, b)
                .intsOncePlaced(
                        () -> new int[] {(int) target.block().start, (int) a.block().start, (int) b.block().start})
                .numbers(t);
        return target;
    }

    private Region scale(Uniform map, Region source, Region target) {
        int one = 1 << 16;
        stream(Kernel.SCALE_BYTES, target).from(source).intsOncePlaced(() -> new int[] {
            (int) target.block().start,
            (int) source.block().start,
            (int) Math.round(map.gain() * one),
            (int) Math.round(map.offset() * one)
        });
        return target;
    }

    private Region lookUp(Region table, Region source, Region target) {
        stream(Kernel.LOOK_UP_BYTES, target).from(source).intsOncePlaced(() ->
                new int[] {(int) target.block().start, (int) source.block().start, (int) table.block().start});
        return target;
    }

    private Launch stream(Kernel kernel, Region target) {
        return launches.add(kernel, target)
                .grid(new Rect(0, 0, StreamKernels.COLUMNS, (int) (target.block().size / StreamKernels.GRAIN)));
    }
}
