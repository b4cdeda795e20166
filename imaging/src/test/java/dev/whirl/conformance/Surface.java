package dev.whirl.conformance;

import static org.assertj.core.api.Assertions.within;

import dev.whirl.Format;
import dev.whirl.Picture;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Random;

/** A picture inside a larger buffer of noise, with padding before, between and after its rows. */
public final class Surface {
    private static final int MARGIN = 64;

    private final byte[] memory;
    private final byte[] poison;
    private final Picture picture;

    /** A surface whose pixels are noise too, so that any left unwritten show. */
    public Surface(int width, int height, Format format) {
        int pitch = Math.ceilDiv((int) format.rowBytes(0, width), 8) * 8 + 24;
        memory = new byte[2 * MARGIN + pitch * height * format.layout().planes()];
        new Random(memory.length).nextBytes(memory);
        poison = memory.clone();
        picture = within(memory, width, height, format, pitch);
    }

    /** A surface with a copy of a picture's pixels. */
    public static Surface holding(Picture picture) {
        Surface surface = new Surface(picture.width(), picture.height(), picture.format());
        picture.copyTo(surface.picture);
        return surface;
    }

    private static Picture within(byte[] memory, int width, int height, Format format, int pitch) {
        return Picture.wrap(width, height, format, MemorySegment.ofArray(memory).asSlice(MARGIN), pitch);
    }

    public Picture picture() {
        return picture;
    }

    /** Whether every byte outside the pixels is as it was. */
    public boolean paddingIsIntact() {
        byte[] expected = poison.clone();
        picture.copyTo(within(
                expected,
                picture.width(),
                picture.height(),
                picture.format(),
                picture.plane(0).pitch()));
        return Arrays.equals(expected, memory);
    }
}
