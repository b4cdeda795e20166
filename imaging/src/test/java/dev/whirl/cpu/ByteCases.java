package dev.whirl.cpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Engine;
import dev.whirl.Format;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.conformance.Surface;
import dev.whirl.conformance.TestPictures;
import dev.whirl.graph.Packed;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Seeded 8-bit pictures in every kind of memory, and the targets to write their results into. */
final class ByteCases {
    private static final int GUARD = 256;

    private ByteCases() {}

    /** Noise in every byte, padding included. */
    static Picture noise(int width, int height, Format format, Random random) {
        byte[] bytes = new byte[(int) format.bytes(width, height)];
        random.nextBytes(bytes);
        return Picture.wrap(width, height, format, MemorySegment.ofArray(bytes));
    }

    /** The same pixels: as they are, as allocated, pitched, off the heap, and as a view of a larger picture. */
    static List<Picture> homes(Picture picture) {
        Picture offHeap = offHeap(picture.width(), picture.height(), picture.format());
        Picture view = Picture.allocate(picture.width() + 7, picture.height() + 4, picture.format())
                .view(new Rect(2, 2, picture.width(), picture.height()));
        picture.copyTo(offHeap);
        picture.copyTo(view);
        return List.of(picture, picture.copy(), Surface.holding(picture).picture(), offHeap, view);
    }

    private static Picture offHeap(int width, int height, Format format) {
        return Picture.wrap(width, height, format, Arena.ofAuto().allocate(format.bytes(width, height)));
    }

    /** A graph's bytes, having checked that every kind of target and number of threads gets them, and nothing else. */
    static byte[] everywhere(Packed graph) {
        byte[] expected = TestPictures.bytes(new CpuEngine(1).run(graph).picture());
        Engine engine = new CpuEngine(3);

        Surface pitched = new Surface(graph.width(), graph.height(), graph.format());
        assertThat(TestPictures.bytes(engine.run(graph, pitched.picture()).picture()))
                .isEqualTo(expected);
        assertThat(pitched.paddingIsIntact()).isTrue();

        Picture offHeap = offHeap(graph.width(), graph.height(), graph.format());
        assertThat(TestPictures.bytes(engine.run(graph, offHeap).picture())).isEqualTo(expected);

        byte[] guarded = new byte[expected.length + 2 * GUARD];
        Arrays.fill(guarded, (byte) 0x5a);
        MemorySegment wanted = MemorySegment.ofArray(guarded.clone());
        MemorySegment.copy(expected, 0, wanted, JAVA_BYTE, GUARD, expected.length);
        MemorySegment middle = MemorySegment.ofArray(guarded).asSlice(GUARD);
        engine.run(graph, Picture.wrap(graph.width(), graph.height(), graph.format(), middle));
        assertThat(wanted.mismatch(MemorySegment.ofArray(guarded))).isEqualTo(-1);
        return expected;
    }
}
