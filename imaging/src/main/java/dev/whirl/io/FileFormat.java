package dev.whirl.io;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.Rgba;
import dev.whirl.WriteOptions;
import dev.whirl.awt.Images;
import dev.whirl.awt.Profiles;
import dev.whirl.op.Canvas;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The formats that Whirl writes, and what each can hold. */
public enum FileFormat {
    PNG(Depth.U16, true, "png"),
    JPEG(Depth.U8, false, "jpg jpeg jpe jfif"),
    TIFF(Depth.F32, true, "tif tiff"),
    /** Only where an ImageIO writer for it is installed, as whirl-video's is. */
    WEBP(Depth.U8, true, "webp"),
    GIF(Depth.U8, true, "gif"),
    BMP(Depth.U8, true, "bmp"),
    /** PGM for a grey picture, and otherwise PPM. */
    PNM(Depth.U16, false, "pnm"),
    PPM(Depth.U16, false, "ppm"),
    PGM(Depth.U16, false, "pgm"),
    PBM(Depth.U8, false, "pbm"),
    PAM(Depth.U16, true, "pam");

    private final Depth deepest;
    private final boolean alpha;
    private final String extensions;

    FileFormat(Depth deepest, boolean alpha, String extensions) {
        this.deepest = deepest;
        this.alpha = alpha;
        this.extensions = extensions;
    }

    /** The format with this extension, in any letter case, if it can be written here. */
    public static Optional<FileFormat> find(String extension) {
        for (FileFormat format : values()) {
            if (format.extensions().contains(extension.toLowerCase(Locale.ROOT))) {
                return format != WEBP || Writers.has("webp") ? Optional.of(format) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /**
     * The format with this extension, in any letter case.
     *
     * @throws IllegalArgumentException if there is none, or it cannot be written here
     */
    public static FileFormat named(String extension) {
        return find(extension)
                .orElseThrow(() -> new IllegalArgumentException(
                        extension.equalsIgnoreCase("webp")
                                ? "cannot write WebP without whirl-video on the class path; use png or jpg"
                                : "cannot write the format '" + extension
                                        + "'; use png, jpg, tif, webp, gif, bmp or pnm"));
    }

    /** As {@link #named}, from a file's extension. */
    public static FileFormat of(Path file) {
        String extension = extensionOf(file);
        if (extension.isEmpty()) {
            throw new IllegalArgumentException(file + " has no extension to name its format; add one such as .png");
        }
        return named(extension);
    }

    /** What follows the last dot of a file's name; empty if there is none. */
    public static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    /** Its extensions in lower case, the usual one first. */
    public List<String> extensions() {
        return List.of(extensions.split(" "));
    }

    /** A picture with only what this format holds, in the sample order of files: grey or R, G, B, then any alpha. */
    Picture fit(Picture original, WriteOptions options) {
        Format plain = Images.displayable(original.format());
        boolean gray =
                this == PGM || this == PBM || (this != PPM && plain.layout().isGray());
        Picture picture = original;
        if (picture.metadata().profile() != null) {
            picture = picture.convert(plain);
            picture = this == PNG || this == JPEG || this == TIFF ? Profiles.fitted(picture) : Profiles.toSrgb(picture);
        }
        Canvas canvas = Canvas.of(picture);
        Rgba under = options.background();
        if (!alpha && canvas.layout().hasAlpha()) {
            if (under.red() != under.green() || under.green() != under.blue()) {
                gray &= this == PGM || this == PBM;
                canvas = canvas.convert(canvas.format().with(Layout.RGBA));
            }
            canvas = canvas.flatten(under);
        }
        boolean transparent = canvas.layout().hasAlpha();
        Layout layout = gray ? (transparent ? Layout.GRAY_ALPHA : Layout.GRAY) : transparent ? Layout.RGBA : Layout.RGB;
        Format format = Format.of(layout, plain.depth().bits() <= deepest.bits() ? plain.depth() : deepest);
        Metadata metadata = picture.metadata();
        if (gray != picture.layout().isGray() && metadata.profile() != null) {
            return fit(picture.convert(picture.format().with(Layout.RGBA)), options);
        }
        Picture fitted = format.equals(picture.format()) ? picture : Images.compute(canvas.convert(format));
        return fitted.with(
                options.keepGps() ? metadata : metadata.withTags(metadata.tags().withoutGps()));
    }

    /** Writes frames that have been fitted. */
    void write(Frames frames, OutputStream out, WriteOptions options) throws IOException {
        if (this != GIF && this != TIFF) {
            frames.requireOne("write GIF or TIFF to keep them all, or ");
        }
        switch (this) {
            case GIF -> GifEncoder.write(frames, out);
            case TIFF -> TiffEncoder.write(frames, out);
            case PNG -> PngEncoder.write(frames.only(), out);
            case JPEG -> JpegEncoder.write(frames.only(), out, options.quality());
            case WEBP -> WebpEncoder.write(frames.only(), out, options.quality());
            case BMP -> BmpEncoder.write(frames.only(), out);
            case PNM, PPM, PGM, PBM, PAM -> PnmEncoder.write(frames.only(), out, this);
        }
    }

    /** Throws unless a picture's sides are within this format's limit. */
    void checkSides(Picture picture, int longest) throws IOException {
        if (Math.max(picture.width(), picture.height()) > longest) {
            throw new IOException("the picture is " + picture.width() + "x" + picture.height() + ", but a side of a "
                    + this + " can be at most " + longest + "; write PNG or TIFF");
        }
    }
}
