package dev.whirl.op.composite;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.op.Canvas;
import dev.whirl.op.FileBacked;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A second picture that an operation reads: a sprite, a mask or a guide. Immutable. */
public final class Layer implements FileBacked {
    private final Picture picture;
    private final @Nullable Path path;
    private final Map<Depth, Picture> converted = new ConcurrentHashMap<>();

    private Layer(Picture picture, @Nullable Path path) {
        this.picture = picture;
        this.path = path;
    }

    /** Reads an image file. */
    public static Layer load(Path file) throws IOException {
        return new Layer(Pictures.read(file), file.toAbsolutePath().normalize());
    }

    /** A copy of a picture. A pipeline that holds it has no text, and so cannot be saved or serialised. */
    public static Layer of(Picture picture) {
        return new Layer(picture.copy(), null);
    }

    @Override
    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    /** The pixels, which must not be modified. */
    public Picture picture() {
        return picture;
    }

    /**
     * The pixels as a canvas to use beside another.
     *
     * @param role what the error calls this layer
     * @throws IllegalArgumentException if the sizes differ
     */
    public Canvas matching(Canvas other, String role) {
        if (picture.width() != other.width() || picture.height() != other.height()) {
            throw new IllegalArgumentException(
                    role + " is " + picture.width() + "x" + picture.height() + " but the picture is " + other.width()
                            + "x" + other.height() + "; resize one to the other's size");
        }
        return Canvas.of(picture);
    }

    /** The pixels in sRGB as RGBA of a depth, converted at first use. */
    Picture rgba(Depth depth) {
        return converted.computeIfAbsent(depth, _ -> Pictures.toSrgb(picture).convert(Format.of(Layout.RGBA, depth)));
    }

    /** Layers are equal if they come from the same file, or both from memory, and hold the same pixels. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layer layer && Objects.equals(path, layer.path) && samePixels(picture, layer.picture);
    }

    private static boolean samePixels(Picture a, Picture b) {
        if (!a.bounds().equals(b.bounds()) || !a.format().equals(b.format())) {
            return false;
        }
        // The first plane of a copy runs on through the others, with no padding.
        return a.copy().plane(0).bytes().mismatch(b.copy().plane(0).bytes()) < 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(path, picture.bounds());
    }

    @Override
    public String toString() {
        return path == null ? picture.toString() : path.toString();
    }
}
