package dev.whirl.tornado;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The pictures that a program sends to the device. Each method adds one, and gives its region. */
final class Uploads {
    private final List<Program.Upload> all = new ArrayList<>();

    List<Program.Upload> all() {
        return all;
    }

    Region add(Picture picture, Rect part) {
        return add(picture, Region.ofSamples(part, picture.format(), false));
    }

    /** See {@link Region#ofTightSamples}. */
    Region addTight(Picture picture, Rect part) {
        return add(picture, Region.ofTightSamples(part, picture.format(), false));
    }

    /** A table of bytes, as a word for each. */
    Region addTable(byte[] table) {
        int[] words = new int[table.length];
        Arrays.setAll(words, level -> Byte.toUnsignedInt(table[level]));
        Picture row = Picture.wrap(words.length, 1, Format.of(Layout.RGBA), MemorySegment.ofArray(words));
        return add(row, row.bounds());
    }

    private Region add(Picture picture, Region region) {
        all.add(new Program.Upload(picture.view(region.rect()), region));
        return region;
    }
}
