package dev.whirl.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Rect;
import dev.whirl.conformance.Surface;
import dev.whirl.conformance.TestPictures;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Node;
import dev.whirl.graph.Pack;
import dev.whirl.op.Canvas;
import java.lang.foreign.Arena;
import java.util.IdentityHashMap;
import java.util.Random;

/** Pictures and checks for the tests of the spatial shortcuts. */
final class SpatialCases {
    private SpatialCases() {}

    /** Noise in one of the kinds of memory: its own array, a pitched one, native memory, or a view of a larger picture. */
    static Picture noise(int width, int height, Format format, Random random) {
        Picture noise = TestPictures.noise(width, height, format, random.nextLong());
        Picture held = switch (random.nextInt(4)) {
            case 0 -> Picture.allocate(width, height, format);
            case 1 -> new Surface(width, height, format).picture();
            case 2 -> Picture.wrap(width, height, format, Arena.ofAuto().allocate(format.bytes(width, height)));
            default -> Picture.allocate(width + 7, height + 5, format).view(new Rect(4, 2, width, height));
        };
        noise.copyTo(held);
        return held;
    }

    static Picture opaque(Picture picture) {
        Layout layout = picture.layout();
        for (int i = 0; layout.hasAlpha() && i < picture.bounds().area(); i++) {
            picture.setSample(i % picture.width(), i / picture.width(), layout.colorChannels(), 255);
        }
        return picture;
    }

    static Pack graph(String pipeline, Picture input) {
        return (Pack) Pipeline.parse(pipeline).lower(Canvas.of(input)).packed();
    }

    /**
     * Checks that a graph gives the same bytes on any number of threads, writes nothing else, and differs from tiles of
     * floats only by rounding: by at most a level, and in few samples.
     */
    static void assertLikeTheGeneralPath(Pack graph, String what) {
        Surface surface = new Surface(graph.width(), graph.height(), graph.format());
        Picture actual = new CpuEngine(5).run(graph, surface.picture()).picture();
        assertThat(surface.paddingIsIntact()).as("padding after %s", what).isTrue();
        byte[] bytes = TestPictures.bytes(actual);
        assertThat(TestPictures.bytes(new CpuEngine(1).run(graph).picture()))
                .as("one thread, %s", what)
                .isEqualTo(bytes);

        Picture expected = Picture.allocate(graph.width(), graph.height(), graph.format());
        IdentityHashMap<Node, Tile> kept = new CpuEngine(1).keep(graph);
        new Evaluator(new Graph(graph, kept::containsKey), kept, Scratch.borrow(Thread.currentThread()))
                .store(graph.bounds(), expected);
        Layout layout = graph.format().layout();
        double level = graph.format().depth().white() / 255.0;
        double largest = 0;
        double total = 0;
        for (int i = 0; i < actual.bounds().area(); i++) {
            int x = i % actual.width();
            int y = i / actual.width();
            boolean visible = !layout.hasAlpha() || expected.sample(x, y, layout.colorChannels()) >= level;
            for (int c = visible ? 0 : layout.colorChannels(); c < layout.channels(); c++) {
                double difference = Math.abs(actual.sample(x, y, c) - expected.sample(x, y, c)) / level;
                largest = Math.max(largest, difference);
                total += difference;
            }
        }
        assertThat(largest).as("largest difference, %s", what).isLessThanOrEqualTo(1);
        assertThat(total).as("total difference, %s", what).isLessThan(12 + 0.15 * bytes.length);
        if (layout.samplesPerPixel(0) > layout.channels() && level == 1) {
            for (int i = layout.channels(); i < bytes.length; i += layout.samplesPerPixel(0)) {
                assertThat(bytes[i]).as("padding, %s", what).isEqualTo((byte) -1);
            }
        }
    }
}
