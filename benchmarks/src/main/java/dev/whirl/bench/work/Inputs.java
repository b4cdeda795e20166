package dev.whirl.bench.work;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Mask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The pictures of one size, each rendered at first use. Every process renders the same pixels. */
public final class Inputs {
    private static final int CUBE_SIDE = 33;

    private final Size size;
    private final Path folder;
    private final Map<String, Picture> pictures = new HashMap<>();

    /** Inputs that keep their files in {@code folder}. */
    public Inputs(Size size, Path folder) {
        this.size = size;
        this.folder = folder;
    }

    public Size size() {
        return size;
    }

    public Path folder() {
        return folder;
    }

    /** The BGR {@code photo} or {@code other}, the RGBA {@code sprite} or {@code logo}, the grey {@code mask}, or one in another layout, as {@code photo-nv12}. */
    public Picture get(String name) {
        Picture picture = pictures.get(name);
        if (picture == null) {
            picture = render(name);
            pictures.put(name, picture);
        }
        return picture;
    }

    private Picture render(String name) {
        int dash = name.indexOf('-');
        return switch (name) {
            case "photo" -> Scene.photo(size.width(), size.height(), 0);
            case "other" -> Scene.photo(size.width(), size.height(), 1);
            case "mask" -> Scene.mask(size.width(), size.height());
            case "sprite" -> sprite(size.width(), size.height());
            case "logo" -> sprite(size.width() / 8, size.height() / 8);
            default ->
                get(name.substring(0, dash))
                        .convert(Format.of(
                                Layout.valueOf(name.substring(dash + 1).toUpperCase(Locale.ROOT))));
        };
    }

    private static Picture sprite(int width, int height) {
        return Pipeline.of(new Mask(Layer.of(Scene.mask(width, height)), Mask.Source.LUMA))
                .run(Scene.photo(width, height, 2), Engines.cpu())
                .picture()
                .convert(Format.of(Layout.RGBA));
    }

    /** Writes pictures as {@code NAME.raw}, for drivers in other languages. */
    public void save(String... names) throws IOException {
        for (String name : names) {
            Files.write(folder.resolve(name + ".raw"), bytes(get(name)));
        }
    }

    /** A picture as a PNG file, written at first use. */
    public Path png(String name) throws IOException {
        Path file = folder.resolve(name + "-" + size + ".png");
        if (!Files.exists(file)) {
            Pictures.write(get(name), file);
        }
        return file;
    }

    /** The planes of an unpadded picture, in order. */
    public static byte[] bytes(Picture picture) {
        return picture.plane(0).bytes().toArray(JAVA_BYTE);
    }

    /** A {@code .cube} file that multiplies each channel by the next: trilinear interpolation gives that exactly. */
    Path cube() {
        double[] steps = IntStream.range(0, CUBE_SIDE)
                .mapToDouble(i -> i / (CUBE_SIDE - 1.0))
                .toArray();
        StringBuilder table = new StringBuilder("LUT_3D_SIZE " + CUBE_SIDE + "\n");
        for (double blue : steps) {
            for (double green : steps) {
                for (double red : steps) {
                    table.append(red * green + " " + green * blue + " " + blue * red + "\n");
                }
            }
        }
        try {
            return Files.writeString(folder.resolve("look.cube"), table);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
