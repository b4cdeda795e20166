package dev.whirl.golden;

import dev.whirl.Engine;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;

/** A sprite blended in place onto a pitched surface, whose padding must stay as it is. */
final class BlendCase implements GoldenCase {
    private static final Tolerance YUV = new Tolerance(1, 99.9);

    private final String name;
    private final Format format;
    private final int width;
    private final int height;
    private final int pitch;
    private final Overlay overlay;
    private final byte[] surface;
    private final Picture expected;
    private final byte[] expectedBytes;

    BlendCase(CaseFiles files, Layout layout) throws IOException {
        name = files.name;
        format = Format.of(layout);
        width = files.integer("width", 1);
        height = files.integer("height", 1);
        pitch = files.integer("pitch", 1);
        Picture sprite = files.picture(
                "sprite.bin",
                files.integer("spriteWidth", 1),
                files.integer("spriteHeight", 1),
                Format.of(Layout.RGBA));
        overlay = new Overlay(
                Layer.of(sprite), files.integer("x", -Picture.MAX_SIDE), files.integer("y", -Picture.MAX_SIDE));
        Picture.checkSize(width, height, format);
        long length = format.bytes(pitch, height) / layout.samplesPerPixel(0);
        surface = files.bytes("surface.bin", length);
        expectedBytes = files.bytes("expected.bin", length);
        expected = wrap(expectedBytes);
    }

    private Picture wrap(byte[] bytes) {
        return Picture.wrap(width, height, format, MemorySegment.ofArray(bytes), pitch);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Outcome run(Engine engine) {
        byte[] blended = surface.clone();
        overlay.applyInPlace(wrap(blended), engine);
        byte[] inExpectedPadding = expectedBytes.clone();
        wrap(blended).copyTo(wrap(inExpectedPadding));
        List<String> faults =
                Arrays.equals(blended, inExpectedPadding) ? List.of() : List.of("the row padding differs");
        return Outcome.of(name, expected, wrap(blended), format.layout().isYuv() ? YUV : Tolerance.EXACT, faults);
    }
}
