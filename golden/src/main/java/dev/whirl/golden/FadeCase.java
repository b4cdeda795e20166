package dev.whirl.golden;

import dev.whirl.CrossFade;
import dev.whirl.Engine;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** A cross-fade of two runs of bytes, taken as grey pictures. Its frames are compared as one picture, top to bottom. */
final class FadeCase implements GoldenCase {
    private static final int USUAL_WIDTH = 256;

    private final String name;
    private final int frames;
    private final int width;
    private final byte[] from;
    private final byte[] to;
    private final byte[] expectedBytes;
    private final Picture expected;

    FadeCase(CaseFiles files) throws IOException {
        name = files.name;
        frames = files.integer("frames", 2);
        int length = files.integer("length", 1);
        from = files.bytes("a.bin", length);
        to = files.bytes("b.bin", length);
        expectedBytes = files.bytes("expected.bin", (long) length * frames);
        width = IntStream.range(Math.max(USUAL_WIDTH, Math.ceilDiv(expectedBytes.length, Picture.MAX_SIDE)), length)
                .filter(divisor -> length % divisor == 0)
                .findFirst()
                .orElse(length);
        expected = wrap(expectedBytes);
    }

    private Picture wrap(byte[] bytes) {
        return Picture.wrap(width, bytes.length / width, Format.of(Layout.GRAY), MemorySegment.ofArray(bytes));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Outcome run(Engine engine) {
        byte[] faded = new byte[expectedBytes.length];
        int length = from.length;
        int rows = length / width;
        AtomicInteger top = new AtomicInteger();
        new CrossFade(wrap(from), wrap(to))
                .frames(
                        frames,
                        engine,
                        frame -> frame.picture()
                                .copyTo(wrap(faded).view(new Rect(0, top.getAndAdd(rows), width, rows))));

        List<String> faults = new ArrayList<>();
        if (IntStream.of(0, faded.length - length)
                .anyMatch(at -> !Arrays.equals(faded, at, at + length, expectedBytes, at, at + length))) {
            faults.add("the first or last frame differs");
        }
        if (IntStream.range(0, faded.length)
                .anyMatch(at -> from[at % length] == to[at % length] && faded[at] != from[at % length])) {
            faults.add("a sample that is the same in both inputs changed");
        }
        return Outcome.of(name, expected, wrap(faded), Tolerance.ONE_LEVEL, faults);
    }
}
