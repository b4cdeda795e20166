package dev.whirl.io;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.ReadOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;

/**
 * JPEG. Grey and colour files go to the JDK's decoder with their profile hidden, so that it leaves their samples alone.
 * CMYK, YCCK and lossless files go to TwelveMonkeys.
 */
final class JpegDecoder implements Decoder {
    static final int APP0 = 0xe0;
    static final int APP1 = 0xe1;
    static final int APP2 = 0xe2;
    static final String JFIF = "JFIF\0";
    static final String EXIF = "Exif\0\0";
    static final String ICC = "ICC_PROFILE\0";

    private static final int APP13 = 0xed;
    private static final int SCAN = 0xda;
    private static final int COMMENT = 0xfe;

    /** Some cameras pad a scan with a few bytes; more than this means that the decoder lost its place. */
    private static final String HARMLESS =
            "Corrupt JPEG data: \\d extraneous bytes before marker.*|Invalid SOS param.*";

    private final Source source;
    private final Header header = new Header();
    private final Map<Integer, byte[]> profileParts = new TreeMap<>();
    private final Map<Long, Integer> patches = new TreeMap<>();
    private final Plugin plugin;
    private final long pixels;
    private int width;
    private int height;
    private int components;
    private int process;
    private int precision;

    JpegDecoder(Source source, ReadOptions options) throws IOException {
        this.source = source;
        source.seek(2);
        for (int marker = nextMarker(); marker != SCAN; marker = nextMarker()) {
            long start = source.getStreamPosition();
            int length = source.readUnsignedShort();
            if (length < 2) {
                throw new IOException("a segment has no length");
            }
            readSegment(marker, start + length);
            source.seek(start + length);
        }
        pixels = Plugin.checkSize(width, height, options);
        if (process > 3 || (process < 3 && precision != 8)) {
            throw new Refusal("is " + (process > 3 ? "an arithmetic-coded or hierarchical" : "a " + precision + "-bit")
                    + " JPEG, which Whirl cannot read; save it as an ordinary JPEG");
        }
        if (isPlain()) {
            patches.forEach(source::patch);
            plugin = Plugin.openJdk("JPEG", source, options).failingOn(warning -> !warning.matches(HARMLESS));
            ByteArrayOutputStream profile = new ByteArrayOutputStream();
            profileParts.values().forEach(profile::writeBytes);
            header.profile = profileParts.isEmpty() ? null : profile.toByteArray();
        } else {
            plugin = Plugin.open("JPEG", source, options).failingOn(JpegDecoder::isDamage);
        }
    }

    /** Whether a warning says that pixels are missing or wrong. */
    static boolean isDamage(String warning) {
        return warning.matches("(?i).*(corrupt jpeg|truncated|premature).*") && !warning.matches(HARMLESS);
    }

    private boolean isPlain() {
        return process < 3 && (components == 1 || components == 3);
    }

    /** Stray bytes before a marker become fill bytes: libjpeg gives only its first warning, which must not go to them. */
    private int nextMarker() throws IOException {
        long limit = source.getStreamPosition() + 0xffff;
        for (int previous = 0; source.getStreamPosition() < limit && patches.size() < 0xffff; ) {
            int next = source.readUnsignedByte();
            if (previous == 0xff && next != 0xff && next != 0) {
                return next;
            }
            if (next != 0xff) {
                patches.put(source.getStreamPosition() - 1, 0xff);
            }
            previous = next;
        }
        throw new IOException("a marker is missing");
    }

    private void readSegment(int marker, long end) throws IOException {
        long start = source.getStreamPosition();
        if ((marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc && components == 0) {
            process = marker & 15;
            precision = source.readUnsignedByte();
            height = source.readUnsignedShort();
            width = source.readUnsignedShort();
            components = source.readUnsignedByte();
        } else if (marker == APP0 && startsWith(JFIF, end - 7)) {
            patches.put(start + JFIF.length(), 1); // The major version, of which libjpeg would warn.
            ByteBuffer jfif = ByteBuffer.wrap(source.bytes(7));
            double scale = jfif.get(2) == 1 ? 1 : jfif.get(2) == 2 ? Header.CENTIMETRES_PER_INCH : 0;
            header.resolution = Header.resolution(scale * jfif.getChar(3), scale * jfif.getChar(5));
        } else if (marker == APP1 && header.exif.isEmpty() && startsWith(EXIF, end)) {
            header.exif = Ifd.ofExif(rest(end));
        } else if (marker == APP1 && startsWith("http://ns.adobe.com/xap/1.0/\0", end)) {
            header.copyright.xmp = rest(end);
        } else if (marker == APP2) {
            patches.put(start - 3, COMMENT);
            if (startsWith(ICC, end - 2)) {
                profileParts.put(source.readUnsignedShort() >> 8, rest(end));
            }
        } else if (marker == APP13 && startsWith("Photoshop 3.0\0", end)) {
            Photoshop.read(source, end, header, false);
        }
    }

    /** Whether the segment has an identifier before {@code end}; it is consumed if so. */
    private boolean startsWith(String identifier, long end) throws IOException {
        long start = source.getStreamPosition();
        if (start + identifier.length() <= end
                && source.text(identifier.length()).equals(identifier)) {
            return true;
        }
        source.seek(start);
        return false;
    }

    private byte[] rest(long end) throws IOException {
        return source.bytes(end - source.getStreamPosition());
    }

    @Override
    public long pixels() {
        return pixels;
    }

    @Override
    public Frame read(int index) throws IOException {
        // In the decoder's own sample order, each row is one array copy.
        Picture target = isPlain()
                ? Picture.allocate(width, height, Format.of(components == 1 ? Layout.GRAY : Layout.RGB))
                : null;
        try {
            return Frame.still(header.finish(plugin.read(0, target)));
        } finally {
            plugin.reader().dispose();
        }
    }
}
