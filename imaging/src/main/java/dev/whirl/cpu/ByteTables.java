package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Steps that keep channels apart, as a table of bytes for each plane. */
final class ByteTables implements ByteShortcut {
    /** A smaller picture is done before its tables would be. */
    private static final int LEAST_PIXELS = 4 * SampleMap.LEVELS;

    private final SampleMap map;
    private final Layout layout;
    private final byte[][] tables;
    private final List<Optional<Offset>> offsets = new ArrayList<>();

    private ByteTables(SampleMap map, byte[][] tables) {
        this.map = map;
        this.layout = map.source().layout();
        this.tables = tables;
        for (int p = 0; p < layout.planes(); p++) {
            offsets.add(Loops.BEST.hasVectors() ? Offset.of(tables[p]) : Optional.empty());
        }
    }

    /** The shortcut to a layout, if that is the source's, the colours of each plane get one table, and alpha stays. */
    static Optional<ByteTables> of(SampleMap map, Layout layout) {
        if (layout != map.source().layout()
                || map.source().bounds().area() < LEAST_PIXELS
                || !map.keepsChannelsApart()) {
            return Optional.empty();
        }
        byte[][] tables = map.tables();
        for (int c = 0; c < tables.length; c++) {
            // A plane's first channel has the plane's number.
            if (!(c < layout.colorChannels()
                    ? Arrays.equals(tables[c], tables[layout.planeOf(c)])
                    : Offset.of(tables[c]).filter(Offset::changesNothing).isPresent())) {
                return Optional.empty();
            }
        }
        return Optional.of(new ByteTables(map, tables));
    }

    /** Whether no byte is looked up by itself. */
    boolean isVectorised() {
        return Loops.BEST.hasVectors() && (VectorBytes.areWidest() || !offsets.contains(Optional.empty()));
    }

    @Override
    public void write(Rect part, Picture target, Scratch scratch) {
        Picture source = map.source(part, target);
        int alpha = ByteShortcut.alphaBits(layout);
        int padding = ByteShortcut.paddingBits(layout);
        for (int p = 0; p < layout.planes(); p++) {
            ByteRows in = new ByteRows(source, p, scratch);
            ByteRows out = new ByteRows(target, p, scratch);
            Optional<Offset> offset = offsets.get(p);
            for (int y = 0; y < out.height(); y++) {
                if (offset.isPresent()) {
                    VectorBytes.add(offset.get(), in.read(y), alpha, padding, out.begin(y), out.length());
                } else {
                    Loops.BEST.lookUp(tables[p], in.read(y), alpha, padding, out.begin(y), out.length());
                }
                out.finish(y);
            }
        }
    }
}
