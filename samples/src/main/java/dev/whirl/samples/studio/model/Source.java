package dev.whirl.samples.studio.model;

import dev.whirl.Picture;
import dev.whirl.video.ClipInfo;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the studio has open.
 *
 * @param picture the still, or the frame of the clip that the scrubber is at
 * @param clip null for a still
 */
public record Source(Path file, Picture picture, @Nullable ClipInfo clip) {
    public String name() {
        return String.valueOf(file.getFileName());
    }

    /** A name for the result, beside the file and of a kind that Whirl writes. */
    public Path suggestedOutput() {
        String stem = name().replaceFirst("\\.[^.]*$", "");
        String extension = name().substring(stem.length());
        boolean keep = clip != null
                ? extension.matches("(?i)\\.(mp4|mov|mkv|webm|y4m)")
                : extension.matches("(?i)\\.(jpe?g|png|tiff?)");
        return file.resolveSibling(stem + "-whirl" + (keep ? extension : clip != null ? ".mp4" : ".png"));
    }

    public Source at(Picture frame) {
        return new Source(file, frame, clip);
    }
}
