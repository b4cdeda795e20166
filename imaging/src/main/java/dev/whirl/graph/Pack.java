package dev.whirl.graph;

import dev.whirl.Format;

/**
 * Floats as stored samples, rounded to nearest and clamped at integer depths. Subsampled chroma is the mean of the pixels
 * that it covers. Padding samples are set to white.
 */
public record Pack(Planes source, Format format, Coding coding) implements Packed, Derived {
    public Pack {
        if (source.channels() != format.layout().channels()) {
            throw new IllegalArgumentException(source.channels() + " channels cannot be stored as " + format);
        }
    }
}
