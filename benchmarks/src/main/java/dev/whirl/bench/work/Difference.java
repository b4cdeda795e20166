package dev.whirl.bench.work;

import dev.whirl.Depth;
import dev.whirl.Layout;
import dev.whirl.Picture;
import java.util.SplittableRandom;

/**
 * How far two sets of samples are apart, in levels.
 *
 * @param far the share of samples that are more than 1 level apart
 */
public record Difference(double worst, double mean, double far) {
    private static final int SPOTS = 400;
    private static final int LEAST_SPOTS = 16;
    private static final long PATIENCE_NANOS = 200_000_000;

    /** Over every sample of two unpadded pictures of one size and format. */
    public static Difference between(Picture a, Picture b) {
        b.require(a.width(), a.height(), a.format());
        if (a.format().depth() == Depth.U8) {
            return between(Inputs.bytes(a), Inputs.bytes(b), a.layout() == Layout.BGRX);
        }
        Tally tally = new Tally();
        for (int i = 0; i < a.width() * a.height(); i++) {
            for (int c = 0; c < a.layout().channels(); c++) {
                tally.add(a.sample(i % a.width(), i / a.width(), c) - b.sample(i % a.width(), i / a.width(), c));
            }
        }
        return tally.total();
    }

    /** Over bytes, of which every fourth may be padding. */
    public static Difference between(byte[] a, byte[] b, boolean padded) {
        Tally tally = new Tally();
        for (int i = 0; i < a.length; i++) {
            if (!padded || i % 4 != 3) {
                tally.add(Byte.toUnsignedInt(a[i]) - Byte.toUnsignedInt(b[i]));
            }
        }
        return tally.total();
    }

    /** At the corners of a picture, and at seeded spots: fewer of them under a window so wide that each is slow. */
    static Difference atSpots(Picture picture, Naive expected) {
        SplittableRandom random = new SplittableRandom(1);
        Tally tally = new Tally();
        long end = System.nanoTime() + PATIENCE_NANOS;
        for (int i = 0; i < SPOTS && (i < LEAST_SPOTS || System.nanoTime() < end); i++) {
            int x = i < 4 ? i % 2 * (picture.width() - 1) : random.nextInt(picture.width());
            int y = i < 4 ? i / 2 * (picture.height() - 1) : random.nextInt(picture.height());
            for (int c = 0; c < picture.layout().channels(); c++) {
                double level = expected.formula().at(x, y, c);
                if (!Double.isNaN(level)) {
                    boolean bytes = picture.format().depth() == Depth.U8;
                    tally.add(picture.sample(x, y, c) - (bytes ? Math.clamp(Math.round(level), 0, 255) : level));
                }
            }
        }
        return tally.total();
    }

    private static final class Tally {
        private double worst;
        private double sum;
        private long far;
        private long count;

        void add(double error) {
            count++;
            if (error != 0) {
                worst = Math.max(worst, Math.abs(error));
                sum += Math.abs(error);
                far += Math.abs(error) <= 1 ? 0 : 1;
            }
        }

        Difference total() {
            return new Difference(worst, sum / count, (double) far / count);
        }
    }
}
