package dev.whirl.tornado;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.Rect;
import dev.whirl.cpu.Words;
import dev.whirl.engine.Workers;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** Copies pictures to and from the pinned arrays that the device reads and writes, on several threads. */
final class Staging {
    private static final int PIECE_BYTES = 512 << 10;

    private Staging() {}

    static void copyIn(Picture picture, Region region, MemorySegment array, int threads) {
        copy(picture, region, array, threads, true);
    }

    static void copyOut(Region region, MemorySegment array, Picture picture, int threads) {
        copy(picture, region, array, threads, false);
    }

    private static void copy(Picture picture, Region region, MemorySegment array, int threads, boolean in) {
        Layout layout = picture.layout();
        List<Plane> planes = new ArrayList<>();
        for (int p = 0; p < layout.planes(); p++) {
            long start = (region.block().start + region.planeStarts()[p]) * Integer.BYTES;
            planes.add(new Plane(array.asSlice(start), Region.pitchOf(region.pitch(), layout, p) * Integer.BYTES));
        }
        Picture staged = new Picture(picture.width(), picture.height(), picture.format(), planes, picture.metadata());
        boolean widened = region.interleaved() && layout.samplesPerPixel(0) == 3;
        int rows = 2 * Math.ceilDiv(PIECE_BYTES / 2, planes.getFirst().pitch());
        Workers.run(Math.ceilDiv(picture.height(), rows), threads, piece -> {
            Rect band = new Rect(0, piece * rows, picture.width(), rows).intersection(picture.bounds());
            if (widened) {
                copyAsWords(picture.view(band), staged.view(band).plane(0), in);
            } else if (in) {
                picture.view(band).copyTo(staged.view(band));
            } else {
                staged.view(band).copyTo(picture.view(band));
            }
        });
    }

    /** Pixels of three bytes cross as one word each, which kernels can write without sharing a word. */
    private static void copyAsWords(Picture picture, Plane staged, boolean in) {
        Words rows = new Words(picture.width());
        int[] words = Words.newRow(picture.width());
        for (int y = 0; y < picture.height(); y++) {
            if (in) {
                rows.read(picture, y, words);
                MemorySegment.copy(words, 0, staged.bytes(), JAVA_INT, staged.row(y), picture.width());
            } else {
                MemorySegment.copy(staged.bytes(), JAVA_INT, staged.row(y), words, 0, picture.width());
                rows.write(words, picture, y);
            }
        }
    }
}
