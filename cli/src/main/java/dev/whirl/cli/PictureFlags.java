package dev.whirl.cli;

import dev.whirl.ReadOptions;
import dev.whirl.Rgba;
import dev.whirl.WriteOptions;
import dev.whirl.io.FileFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code whirl apply} for reading and writing pictures. */
final class PictureFlags {
    @Option(
            names = "--format",
            paramLabel = "EXT",
            description = "The format for a folder or stdout, such as png or jpg; by default the input's.")
    private @Nullable String format;

    @Option(names = "--quality", paramLabel = "1-100", description = "The quality of JPEG and WebP; by default 90.")
    private int quality = WriteOptions.DEFAULT.quality();

    @Option(
            names = "--background",
            paramLabel = "COLOUR",
            description = "What alpha is flattened on where the format has none; by default white.")
    private String background = "white";

    @Option(names = "--keep-gps", description = "Keep the GPS position, which is otherwise dropped.")
    private boolean keepGps;

    @Option(names = "--frame", paramLabel = "N", description = "Take only this frame or page, counting from 1.")
    private @Nullable Integer frame;

    @Option(names = "--max-megapixels", paramLabel = "N", description = "Refuse a larger picture; by default 250.")
    private double megapixels = ReadOptions.DEFAULT.maxPixels() / 1e6;

    Optional<FileFormat> format() {
        return Optional.ofNullable(format).map(name -> FileFormat.named(name.replaceFirst("^\\.", "")));
    }

    ReadOptions reading() {
        ReadOptions options = ReadOptions.DEFAULT.withMaxPixels(Math.round(megapixels * 1e6));
        return frame == null ? options : options.withFrame(frame);
    }

    WriteOptions writing(boolean force) {
        return new WriteOptions(quality, Rgba.parse(background), keepGps, force);
    }
}
