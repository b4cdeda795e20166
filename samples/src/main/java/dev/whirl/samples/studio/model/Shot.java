package dev.whirl.samples.studio.model;

import dev.whirl.Format;
import dev.whirl.Report;
import org.jspecify.annotations.Nullable;

/**
 * One state of the preview.
 *
 * @param width the full width of the result
 * @param before null if there is no original, or if the result has another shape and so cannot be laid over it
 */
public record Shot(
        int width,
        int height,
        Format format,
        Plate after,
        @Nullable Plate before,
        Report report) {}
