package dev.whirl.io;

import dev.whirl.Metadata;
import java.util.Map;
import java.util.Set;

/** What a file said about its picture that Whirl does not interpret, but writes again. Immutable. */
public final class Tags {

    /** Description, make, model, date, artist, and Windows' rating, title, comment, author, keywords and subject. */
    private static final Set<Integer> KEPT =
            Set.of(270, 271, 272, 306, 315, 18246, 40091, 40092, 40093, 40094, 40095, Ifd.EXIF, Ifd.GPS);

    /**
     * What filtering or rewriting would make untrue: subject area and location, the size in pixels, and the maker note and
     * the interoperability directory, which hold offsets. A maker note can also hold a position.
     */
    private static final Set<Integer> STALE = Set.of(37396, 41492, 40962, 40963, 37500, 40965);

    /** Larger values are padding or previews, and would not fit a JPEG segment. */
    private static final int MAX_VALUE = 8192;

    public static final Tags NONE = new Tags(new Ifd(), Map.of());

    private final Ifd exif;
    private final Map<String, byte[]> pngColor;

    /** Keeps what stays true of an EXIF directory, and PNG's chunks that describe colour without a profile. */
    Tags(Ifd exif, Map<String, byte[]> pngColor) {
        this.exif = exif.filtered(KEPT::contains, tag -> !STALE.contains(tag), MAX_VALUE);
        this.pngColor = pngColor;
    }

    /** Whether they say where the picture was taken. */
    public boolean hasGps() {
        return exif.has(Ifd.GPS);
    }

    public Tags withoutGps() {
        return hasGps() ? new Tags(exif.filtered(tag -> tag != Ifd.GPS, tag -> true, MAX_VALUE), pngColor) : this;
    }

    Map<String, byte[]> pngColor() {
        return pngColor;
    }

    /** Whether a file needs EXIF to hold this metadata, given that it has its own place for a profile and a resolution. */
    static boolean needExif(Metadata metadata) {
        return metadata.copyright() != null || !metadata.tags().exif.isEmpty();
    }

    /** A new directory of the tags, the copyright and the resolution. */
    static Ifd directory(Metadata metadata) {
        Ifd ifd = metadata.tags().exif.filtered(tag -> true, tag -> true, MAX_VALUE);
        if (metadata.copyright() != null) {
            ifd.putText(Ifd.COPYRIGHT, metadata.copyright());
        }
        if (metadata.resolution() != null) {
            ifd.putFraction(Ifd.X_RESOLUTION, metadata.resolution().x());
            ifd.putFraction(Ifd.Y_RESOLUTION, metadata.resolution().y());
            ifd.putShorts(Ifd.RESOLUTION_UNIT, 2);
        }
        return ifd;
    }
}
