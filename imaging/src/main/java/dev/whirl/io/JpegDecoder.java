package dev.whirl.io;

import dev.whirl.ReadOptions;
import dev.whirl.io.jpeg.Decompressor;
import dev.whirl.io.jpeg.Markers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;

/** JPEG: its metadata and size. Grey and colour go to {@link Decompressor}; CMYK, YCCK and lossless to TwelveMonkeys. */
final class JpegDecoder implements Decoder {
    static final String JFIF = "JFIF\0";
    static final String EXIF = "Exif\0\0";
    static final String ICC = "ICC_PROFILE\0";

    private final Source source;
    private final Header header = new Header();
    private final Map<Integer, byte[]> profileParts = new TreeMap<>();
    private final ReadOptions options;
    private final long pixels;
    private int width;
    private int height;
    private int components;
    private int process;
    private int precision;

    JpegDecoder(Source source, ReadOptions options) throws IOException {
        this.source = source;
        this.options = options;
        source.seek(2);
        for (int marker = nextMarker(); marker != Markers.SCAN; marker = nextMarker()) {
            long start = source.getStreamPosition();
            int length = source.readUnsignedShort();
            if (length < 2) {
                throw new IOException("a segment has no length");
            }
            readSegment(marker, start + length);
            source.seek(start + length);
        }
        pixels = Plugin.checkSize(width, height, options);
        if (process > Markers.LOSSLESS || (process < Markers.LOSSLESS && precision != 8)) {
            throw new Refusal("is "
                    + (process > Markers.LOSSLESS ? "an arithmetic-coded or hierarchical" : "a " + precision + "-bit")
                    + " JPEG, which Whirl cannot read; save it as an ordinary JPEG");
        }
    }

    /** Cameras and editors leave stray bytes between segments. */
    private int nextMarker() throws IOException {
        for (int previous = 0, skipped = 0; skipped < Markers.MAX_SEGMENT; skipped++) {
            int next = source.readUnsignedByte();
            if (previous == 0xff && next != 0xff && next != 0) {
                return next;
            }
            previous = next;
        }
        throw new IOException("a marker is missing");
    }

    private void readSegment(int marker, long end) throws IOException {
        if (Markers.isFrame(marker) && process == 0) {
            process = marker;
            precision = source.readUnsignedByte();
            height = source.readUnsignedShort();
            width = source.readUnsignedShort();
            components = source.readUnsignedByte();
        } else if (marker == Markers.APP0 && startsWith(JFIF, end - 7)) {
            ByteBuffer jfif = ByteBuffer.wrap(source.bytes(7));
            double scale = jfif.get(2) == 1 ? 1 : jfif.get(2) == 2 ? Header.CENTIMETRES_PER_INCH : 0;
            header.resolution = Header.resolution(scale * jfif.getChar(3), scale * jfif.getChar(5));
        } else if (marker == Markers.APP1 && header.exif.isEmpty() && startsWith(EXIF, end)) {
            header.exif = Ifd.ofExif(rest(end));
        } else if (marker == Markers.APP1 && startsWith("http://ns.adobe.com/xap/1.0/\0", end)) {
            header.copyright.xmp = rest(end);
        } else if (marker == Markers.APP2 && startsWith(ICC, end - 2)) {
            profileParts.put(source.readUnsignedShort() >> 8, rest(end));
        } else if (marker == Markers.APP13 && startsWith("Photoshop 3.0\0", end)) {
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
        if (process == Markers.LOSSLESS || (components != 1 && components != 3)) {
            return Frame.still(
                    header.finish(Plugin.open("JPEG", source, options).read(0)));
        }
        ByteArrayOutputStream profile = new ByteArrayOutputStream();
        profileParts.values().forEach(profile::writeBytes);
        header.profile = profileParts.isEmpty() ? null : profile.toByteArray();
        // No block takes 512 bytes, so whatever else is appended to the picture need not be read.
        long longest = source.getStreamPosition() + 8L * components * (width + 32) * (height + 32) + (1 << 20);
        source.seek(0);
        return Frame.still(header.finish(Decompressor.decode(source, Math.min(source.size(), longest), width, height)));
    }
}
