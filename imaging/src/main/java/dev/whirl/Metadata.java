package dev.whirl;

import java.awt.color.ICC_Profile;
import org.jspecify.annotations.Nullable;

/**
 * What a picture carries beside its pixels. Pipelines pass it on.
 *
 * @param profile the colour profile of the samples; none means sRGB
 */
public record Metadata(@Nullable ICC_Profile profile) {
    public static final Metadata NONE = new Metadata(null);

    public Metadata withProfile(@Nullable ICC_Profile other) {
        return new Metadata(other);
    }
}
