package dev.whirl.samples.studio.model;

import dev.whirl.Picture;
import dev.whirl.io.FileFormat;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Clips;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the studio has open.
 *
 * @param picture the still, the first page, or the frame of the clip that the scrubber is at
 * @param clip null for an image file
 * @param pages the frames of an animation or the pages of a TIFF; otherwise 1
 */
public record Source(Path file, Picture picture, @Nullable ClipInfo clip, int pages) {
    public static Source still(Path file, Picture picture) {
        return new Source(file, picture, null, 1);
    }

    public boolean isStill() {
        return clip == null && pages == 1;
    }

    public String name() {
        return String.valueOf(file.getFileName());
    }

    /** A name for the result, beside the file and of a kind that holds all of it. */
    public Path suggestedOutput() {
        String extension = FileFormat.extensionOf(file);
        if (clip != null) {
            extension = Clips.isClipName(file) ? extension : "mp4";
        } else if (pages > 1) {
            extension = extension.matches("(?i)tiff?") ? extension : "gif";
        } else if (!extension.matches("(?i)jpe?g|tiff?")) {
            extension = "png";
        }
        return file.resolveSibling(name().replaceFirst("\\.[^.]*$", "") + "-whirl." + extension);
    }

    public Source at(Picture frame) {
        return new Source(file, frame, clip, pages);
    }
}
