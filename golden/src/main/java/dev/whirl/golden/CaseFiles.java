package dev.whirl.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.whirl.Format;
import dev.whirl.Picture;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.lang.foreign.MemorySegment;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Properties;

/** The settings and raw files of one case, each checked as it is read. */
final class CaseFiles {
    static final String PROPERTIES = "case.properties";

    private static final int MAX_BYTES = 1 << 30;
    private static final int MAX_PROPERTIES_BYTES = 1 << 16;

    /** Opens a file of the case by its name. */
    interface Opener {
        InputStream open(String file) throws IOException;
    }

    final String name;

    private final Opener opener;
    private final Properties settings = new Properties();

    CaseFiles(String name, Opener opener) throws IOException {
        this.name = name;
        this.opener = opener;
        settings.load(
                new StringReader(new String(head(PROPERTIES, MAX_PROPERTIES_BYTES), UTF_8).replace("\uFEFF", "")));
    }

    private byte[] head(String file, int length) throws IOException {
        try (InputStream in = opener.open(file)) {
            return in.readNBytes(length);
        } catch (NoSuchFileException e) {
            throw new IOException(file + " is missing", e);
        } catch (AccessDeniedException e) {
            throw new IOException("no permission to read " + file, e);
        }
    }

    double number(String key) throws IOException {
        String text = settings.getProperty(key);
        if (text == null) {
            throw new IOException(PROPERTIES + " has no " + key);
        }
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new IOException(key + " must be a number, not '" + text + "'", e);
        }
    }

    int integer(String key, int least) throws IOException {
        double value = number(key);
        if (value != (int) value || value < least) {
            throw new IOException(
                    key + " must be a whole number of at least " + least + ", not " + settings.getProperty(key));
        }
        return (int) value;
    }

    /** A file that must have exactly this length. */
    byte[] bytes(String file, long length) throws IOException {
        if (length > MAX_BYTES) {
            throw new IOException(PROPERTIES + " calls for " + length + " bytes in " + file + "; the limit is 1 GiB");
        }
        byte[] bytes = head(file, (int) length + 1);
        if (bytes.length != length) {
            throw new IOException(file + " has " + (bytes.length < length ? "only " + bytes.length : "too many")
                    + " bytes; " + PROPERTIES + " calls for " + length);
        }
        return bytes;
    }

    /** A file of unpadded planes. */
    Picture picture(String file, int width, int height, Format format) throws IOException {
        Picture.checkSize(width, height, format);
        return Picture.wrap(width, height, format, MemorySegment.ofArray(bytes(file, format.bytes(width, height))));
    }
}
