package dev.whirl;

import dev.whirl.io.Tags;
import java.awt.color.ICC_Profile;
import org.jspecify.annotations.Nullable;

/**
 * What a picture carries beside its pixels. Pipelines pass it on.
 *
 * @param profile the colour profile of the samples; none means sRGB
 * @param resolution how large the pixels are in print
 * @param tags the rest of what its file said, such as the camera, the date and the GPS position
 */
public record Metadata(
        @Nullable ICC_Profile profile,
        @Nullable Resolution resolution,
        @Nullable String copyright,
        Tags tags) {
    public static final Metadata NONE = new Metadata(null, null, null, Tags.NONE);

    /** Pixels per inch, across and down. */
    public record Resolution(double x, double y) {
        /** The highest resolution. */
        public static final double MAX = 1e6;

        public Resolution {
            if (!(x > 0 && x <= MAX && y > 0 && y <= MAX)) {
                throw new IllegalArgumentException(
                        "a resolution must be above 0 and at most a million pixels per inch, not " + x + "x" + y);
            }
        }
    }

    public Metadata withProfile(@Nullable ICC_Profile other) {
        return new Metadata(other, resolution, copyright, tags);
    }

    public Metadata withResolution(@Nullable Resolution other) {
        return new Metadata(profile, other, copyright, tags);
    }

    public Metadata withCopyright(@Nullable String other) {
        return new Metadata(profile, resolution, other, tags);
    }

    public Metadata withTags(Tags other) {
        return new Metadata(profile, resolution, copyright, other);
    }
}
