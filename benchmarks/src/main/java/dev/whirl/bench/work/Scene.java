package dev.whirl.bench.work;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Renders inputs that behave like photographs: gradients, hard edges, fine texture and sensor noise. */
public final class Scene {
    private static final int[][] HILLS = {{150, 120, 105}, {70, 135, 85}, {40, 95, 150}, {35, 60, 45}};
    private static final int NOISE = 10;

    private Scene() {}

    /** A landscape in BGR; each seed gives another. */
    public static Picture photo(int width, int height, int seed) {
        double[][] ridges = new double[HILLS.length][width];
        for (int k = 0; k < HILLS.length; k++) {
            int hill = k;
            Arrays.setAll(ridges[k], x -> {
                double u = (double) x / width + 0.37 * seed + hill;
                return 0.35 + 0.15 * hill + 0.06 * Math.sin((5 + 2 * hill) * u) + 0.015 * Math.sin(47 * u);
            });
        }
        byte[] bytes = new byte[3 * width * height];
        IntStream.range(0, height).parallel().forEach(y -> {
            SplittableRandom random = new SplittableRandom(((long) seed << 32) + y);
            double v = (double) y / height;
            for (int x = 0; x < width; x++) {
                int hill = HILLS.length - 1;
                while (hill >= 0 && v < ridges[hill][x]) {
                    hill--;
                }
                double across = (x - 0.7 * width) / height;
                boolean sun = across * across + (v - 0.17) * (v - 0.17) < 0.006;
                int furrow = Math.abs((x + (hill + 1) * y) % 32 - 16) * hill;
                long bits = random.nextLong();
                for (int c = 0; c < 3; c++) {
                    double level = hill >= 0
                            ? HILLS[hill][c] + furrow + 200 * (v - ridges[hill][x])
                            : sun ? 190 + 28 * c : 235 - c * (65 - 150 * v);
                    double noise = ((byte) (bits >>> (16 * c)) - (byte) (bits >>> (16 * c + 8))) * NOISE / 255.0;
                    bytes[3 * (y * width + x) + c] = (byte) Math.clamp((long) (level + noise), 0, 255);
                }
            }
        });
        return Picture.wrap(width, height, Format.of(Layout.BGR), MemorySegment.ofArray(bytes));
    }

    /** Soft diagonal bands in grey: a quarter black, a quarter white, and the rest between. */
    static Picture mask(int width, int height) {
        byte[] bytes = new byte[width * height];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Math.clamp(4L * Math.abs((i % width + i / width) % 256 - 128) - 128, 0, 255);
        }
        return Picture.wrap(width, height, Format.of(Layout.GRAY), MemorySegment.ofArray(bytes));
    }
}
