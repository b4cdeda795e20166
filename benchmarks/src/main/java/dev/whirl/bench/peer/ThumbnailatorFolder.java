package dev.whirl.bench.peer;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.stream.Stream;
import net.coobird.thumbnailator.Thumbnails;

/** Has Thumbnailator read and write each picture of a folder into another, on all cores. It has no bilateral filter. */
public final class ThumbnailatorFolder {
    private ThumbnailatorFolder() {}

    public static void main(String[] args) {
        Stream.of(Objects.requireNonNull(new File(args[0]).listFiles()))
                .parallel()
                .forEach(file -> {
                    try {
                        Thumbnails.Builder<File> job = Thumbnails.of(file).scale(1);
                        (file.getName().endsWith(".jpg") ? job.outputQuality(0.9) : job)
                                .toFile(new File(args[1], file.getName()));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
    }
}
