package dev.whirl.samples.scene;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import java.io.IOException;
import java.nio.file.Path;

/** Writes the files in {@code samples/pictures}: {@code SamplePictures FOLDER}. */
public final class SamplePictures {
    private SamplePictures() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Pictures.write(Picture.of(Scene.noisy(960)), folder.resolve("noisy.jpg"));
        Pictures.write(Picture.of(Logo.draw(96)), folder.resolve("logo.png"));
    }
}
