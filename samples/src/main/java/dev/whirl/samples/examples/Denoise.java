package dev.whirl.samples.examples;

import dev.whirl.Engines;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.op.filter.Bilateral;
import java.io.IOException;
import java.nio.file.Path;

/** Removes the noise from a photo, and says where that ran. */
public final class Denoise {
    private Denoise() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("usage: Denoise IN OUT");
        }
        Pipeline denoise = Pipeline.of(new Bilateral(3, 25));
        Pictures.write(denoise.apply(Pictures.read(Path.of(args[0]))), Path.of(args[1]));
        Engines.lastReport().ifPresent(System.out::println);
    }
}
