package dev.whirl.golden;

import dev.whirl.Depth;
import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.MandelbrotView;
import dev.whirl.Picture;
import dev.whirl.Result;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;

/**
 * Escape counts. The CPU engine fuses multiplies and adds as the reference does, and must match it exactly. A device's
 * compiler may fuse others, which moves the chaotic pixels at the edge of the set; a zoomed view has more of them.
 */
final class MandelbrotCase implements GoldenCase {
    private final String name;
    private final MandelbrotView view;
    private final Picture expected;
    private final Tolerance onDevices;

    MandelbrotCase(CaseFiles files, boolean zoomed) throws IOException {
        name = files.name;
        view = new MandelbrotView(
                files.integer("width", 1),
                files.integer("height", 1),
                (float) files.number("x0"),
                (float) files.number("y0"),
                (float) files.number("x1"),
                (float) files.number("y1"),
                files.integer("maxIterations", 1));
        Format format = Format.of(Layout.GRAY, Depth.F32);
        IntBuffer ints = ByteBuffer.wrap(files.bytes("expected.bin", format.bytes(view.width(), view.height())))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer();
        float[] counts = new float[ints.remaining()];
        for (int i = 0; i < counts.length; i++) {
            counts[i] = (float) ints.get(i);
        }
        expected = Picture.wrap(view.width(), view.height(), format, MemorySegment.ofArray(counts));
        onDevices = Tolerance.equalOn(zoomed ? 95 : 99.5);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Outcome run(Engine engine) {
        Result result = view.counts(engine);
        boolean onCpu = result.report().device().engine() == EngineKind.CPU;
        return Outcome.of(name, expected, result.picture(), onCpu ? Tolerance.EXACT : onDevices, List.of());
    }
}
