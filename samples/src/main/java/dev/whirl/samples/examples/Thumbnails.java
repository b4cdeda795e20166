package dev.whirl.samples.examples;

import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Makes a thumbnail of each JPEG and PNG in a folder, in a new folder. One pipeline serves every thread. */
public final class Thumbnails {
    private static final Pipeline THUMBNAIL = Pipeline.parse("fit=320:320:enlarge=false,sharpen=0.6:0.5");

    private Thumbnails() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("usage: Thumbnails FOLDER NEW_FOLDER");
        }
        List<Path> photos;
        try (Stream<Path> files = Files.list(Path.of(args[0]))) {
            photos = files.filter(file -> file.toString().matches("(?is).*\\.(jpe?g|png)"))
                    .toList();
        }
        Path out = Files.createDirectory(Path.of(args[1]));
        photos.parallelStream().forEach(photo -> {
            try {
                Pictures.write(THUMBNAIL.apply(Pictures.read(photo)), out.resolve(photo.getFileName()));
            } catch (IOException e) {
                System.err.println("skipped: " + e.getMessage());
            }
        });
    }
}
