package dev.whirl.io;

import dev.whirl.Picture;
import dev.whirl.ReadOptions;
import dev.whirl.engine.Workers;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteOrder;
import java.util.Iterator;
import java.util.Locale;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.jspecify.annotations.Nullable;

/** An ImageIO reader, held to the pixel limit, for which a warning of damage is an error. */
final class Plugin {
    private static final String READABLE = "JPEG, PNG, TIFF, WebP, GIF, BMP, PNM, PSD and TGA";

    private final ImageReader reader;
    private final Source source;
    private final ReadOptions options;
    private @Nullable String damage;

    private Plugin(ImageReader reader, Source source, ReadOptions options) throws IOException {
        this.reader = reader;
        this.source = source;
        this.options = options;
        source.seek(0);
        source.setByteOrder(ByteOrder.BIG_ENDIAN);
        reader.setInput(source, false, true);
        reader.addIIOReadWarningListener((warner, warning) -> {
            // The JDK's JPEG decoder, which serves CMYK and TIFF, only warns when it makes pixels up.
            if (damage == null
                    && warning.matches("(?i).*(corrupt jpeg|truncated|premature).*")
                    && !warning.matches(".* \\d extraneous bytes.*")) {
                damage = warning;
                warner.abort();
            }
        });
    }

    /** The registry's best reader for a format, or for the content if the format is unknown. */
    static Plugin open(String format, Source source, ReadOptions options) throws IOException {
        if (!format.equals(Signature.UNKNOWN)) {
            return open(
                    ImageIO.getImageReadersByFormatName(format.toLowerCase(Locale.ROOT)),
                    reader -> true,
                    format,
                    source,
                    options);
        }
        // WBMP has no signature, and its reader takes much that is no picture.
        return open(
                ImageIO.getImageReaders(source),
                reader -> !reader.getClass().getName().contains("WBMP"),
                format,
                source,
                options);
    }

    /** The JDK's own reader for a format. */
    static Plugin openJdk(String format, Source source, ReadOptions options) throws IOException {
        return open(
                ImageIO.getImageReadersByFormatName(format),
                reader -> reader.getClass().getModule().equals(ImageIO.class.getModule()),
                format,
                source,
                options);
    }

    private static Plugin open(
            Iterator<ImageReader> readers,
            Predicate<ImageReader> wanted,
            String format,
            Source source,
            ReadOptions options)
            throws IOException {
        while (readers.hasNext()) {
            ImageReader reader = readers.next();
            if (wanted.test(reader)) {
                return new Plugin(reader, source, options);
            }
        }
        throw unreadable(format);
    }

    static Refusal unreadable(String format) {
        String what =
                format.equals(Signature.UNKNOWN) ? "is not a picture in a known format" : "is in " + format + " format";
        boolean needsVideo = format.equals("HEIC") || format.equals("AVIF");
        return new Refusal(what + "; Whirl reads " + READABLE
                + (needsVideo ? ", and " + format + " only with whirl-video on the class path" : ""));
    }

    /** The pixels in a frame of this size, which must be within the limit. */
    static long checkSize(long width, long height, ReadOptions options) throws IOException {
        if (width < 1 || height < 1) {
            throw new IOException("its size is " + width + "x" + height);
        }
        if (width > options.maxPixels() / height) {
            throw new Refusal("is " + width + "x" + height + ", above the limit of "
                    + BigDecimal.valueOf(options.maxPixels(), 6)
                            .stripTrailingZeros()
                            .toPlainString()
                    + " megapixels; raise it with --max-megapixels or ReadOptions.withMaxPixels");
        }
        if (Math.max(width, height) > Picture.MAX_SIDE) {
            throw new Refusal("is " + width + "x" + height + ", and a side can be at most " + Picture.MAX_SIDE);
        }
        return width * height;
    }

    ImageReader reader() {
        return reader;
    }

    /** The pixels in an image, which must be within the limit. */
    long pixels(int index) throws IOException {
        return checkSize(reader.getWidth(index), reader.getHeight(index), options);
    }

    Picture read(int index) throws IOException {
        // TwelveMonkeys refuses a picture of over 512 times its file's length, as a blank page is. The pixel limit is
        // the
        // guard here, so that rule is left only to refuse pixels of over 32 bytes.
        source.claimLength(Math.ceilDiv(pixels(index), 16));
        BufferedImage image = reader.read(index, reader.getDefaultReadParam());
        source.claimLength(0);
        Workers.checkInterrupt(Thread.currentThread());
        if (damage != null) {
            throw new IOException(damage);
        }
        return Picture.of(image);
    }

    /** A decoder of the first {@code count} images, each a page with the same metadata. */
    Decoder pages(int count, Header header) throws IOException {
        return new Pages(pixels(0), count, header, this::read);
    }
}
