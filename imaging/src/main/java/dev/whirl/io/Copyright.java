package dev.whirl.io;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.MetadataReader;
import com.twelvemonkeys.imageio.metadata.iptc.IPTC;
import com.twelvemonkeys.imageio.metadata.iptc.IPTCReader;
import com.twelvemonkeys.imageio.metadata.xmp.XMPReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A copyright notice, from whichever of its four places a file uses: EXIF, a text field, XMP or IPTC. */
final class Copyright {
    @Nullable
    String field;

    byte @Nullable [] xmp;
    byte @Nullable [] iptc;

    /** The first notice that is not blank. */
    @Nullable
    String text(byte @Nullable [] exif) {
        String text = exif == null ? null : clean(decode(exif));
        if (text == null) {
            text = clean(field);
        }
        // Starting an XML parser takes longer than decoding a small picture.
        if (text == null && xmp != null && new String(xmp, StandardCharsets.ISO_8859_1).contains(":rights")) {
            text = find(new XMPReader(), xmp, "http://purl.org/dc/elements/1.1/rights");
        }
        if (text == null && iptc != null) {
            text = find(new IPTCReader(), iptc, IPTC.TAG_COPYRIGHT_NOTICE);
        }
        return text;
    }

    /** EXIF says ASCII; a copyright sign comes as UTF-8 from some programs and as Latin-1 from others. */
    static String decode(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.indexOf('\ufffd') < 0 ? text : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static @Nullable String clean(@Nullable String text) {
        String stripped = text == null ? "" : text.replace('\0', ' ').strip();
        return stripped.isEmpty() ? null : stripped;
    }

    private static @Nullable String find(MetadataReader reader, byte[] block, Object id) {
        try (Source source = Source.of(new ByteArrayInputStream(block))) {
            Entry entry = reader.read(source).getEntryById(id);
            Object value = entry == null ? null : entry.getValue();
            if (value instanceof Map<?, ?> languages) {
                value = languages.values().iterator().next();
            }
            return value instanceof String text ? clean(text) : null;
        } catch (IOException | RuntimeException e) {
            return null;
        }
    }
}
