package dev.whirl.io;

import dev.whirl.ReadOptions;
import dev.whirl.engine.Workers;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An image file being read: picks its decoder, and gives every failure the file's name and a cause. */
final class InputFile implements Closeable {
    private final String name;
    private final Source source;
    private final int count;
    private final int plays;
    private final long pixels;
    private String format = Signature.UNKNOWN;
    private @Nullable Decoder decoder;

    /** Reads the header; the source is closed if that fails. */
    InputFile(String name, Source source, ReadOptions options) throws IOException {
        this.name = name;
        this.source = source;
        try {
            Decoder opened = open(options);
            decoder = opened;
            count = opened.count();
            plays = opened.plays();
            pixels = opened.pixels();
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            source.close();
            throw explain(e);
        }
    }

    private Decoder open(ReadOptions options) throws IOException {
        if (source.read() < 0) {
            throw new Refusal("is empty");
        }
        format = Signature.of(source);
        return switch (format) {
            case "JPEG" -> new JpegDecoder(source, options);
            case "PNG" -> PngDecoder.open(source, options);
            case "GIF" -> GifDecoder.open(source, options);
            case "WebP" -> WebpDecoder.open(source, options);
            case "TIFF" -> new TiffDecoder(source, options);
            case "PSD" -> {
                Header header = Photoshop.flatten(source);
                yield Plugin.open(format, source, options).pages(1, header);
            }
            case "BMP" -> {
                Header header = bmpHeader();
                yield Plugin.open(format, source, options).pages(1, header);
            }
            default -> {
                Plugin plugin = Plugin.open(format, source, options);
                format = format.isEmpty() ? plugin.reader().getFormatName().toUpperCase(Locale.ROOT) : format;
                yield plugin.pages(plugin.reader().getNumImages(true), new Header());
            }
        };
    }

    private Header bmpHeader() throws IOException {
        Header header = new Header();
        source.setByteOrder(ByteOrder.LITTLE_ENDIAN);
        source.seek(14);
        if (source.readInt() >= 40) {
            source.seek(38);
            header.resolution = Header.perMetre(source.readInt(), source.readInt());
        }
        return header;
    }

    String name() {
        return name;
    }

    String format() {
        return format;
    }

    int count() {
        return count;
    }

    int plays() {
        return plays;
    }

    long pixels() {
        return pixels;
    }

    Frame read(int index) throws IOException {
        if (decoder == null) {
            throw new IllegalStateException(name + " is closed");
        }
        try {
            return decoder.read(index);
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            throw explain(e);
        }
    }

    /** Decoders meet a damaged file with any exception, down to asking for an array of an absurd length. */
    private IOException explain(Throwable failure) {
        Workers.checkInterrupt(Thread.currentThread());
        if (failure instanceof Refusal) {
            return new IOException(name + " " + failure.getMessage(), failure);
        }
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        if (root instanceof OutOfMemoryError) {
            return new IOException(
                    name + " does not fit a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB; give Java more with -Xmx, unless the file is damaged",
                    root);
        }
        String detail = root instanceof EOFException
                ? Source.ENDS_TOO_SOON
                : root instanceof IOException && root.getMessage() != null
                        ? root.getMessage()
                        : "its data make no sense";
        return new IOException(
                "cannot read " + name + ", a damaged or unsupported " + (format + " file: ").stripLeading()
                        + detail.strip().replaceAll("\\p{Cc}+", " "),
                failure);
    }

    /** Lets go of the file, and of the pixels that its reader still holds. */
    @Override
    public void close() throws IOException {
        decoder = null;
        source.close();
    }
}
