package dev.whirl.io;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.ReadOptions;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** PNG and animated PNG. The forms that photographs come in are decoded here, since the JDK takes several times as
 * long; palettes, colour keys, depths under 8 bits and interlacing go to it. */
final class PngDecoder implements Decoder {
    private static final int BUFFER = 1 << 16;

    private final Source source;
    private final ReadOptions options;
    private final Header header = new Header();
    private final byte[] size;

    /** The palette and the colour key, as whole chunks. */
    private final ByteArrayOutputStream tables = new ByteArrayOutputStream();

    private final List<Control> controls = new ArrayList<>();
    private final List<Span> still = new ArrayList<>();
    private boolean keyed;
    private int loops;

    /** An animation frame's control chunk, and where its pixel data lie. */
    private record Control(ByteBuffer fields, List<Span> data) {
        Animation.Patch patch() {
            int denominator = fields.getChar(22) == 0 ? 100 : fields.getChar(22);
            return new Animation.Patch(
                    fields.getInt(12),
                    fields.getInt(16),
                    fields.get(25) == 1,
                    switch (fields.get(24)) {
                        case 1 -> Animation.Disposal.CLEAR;
                        case 2 -> Animation.Disposal.RESTORE;
                        default -> Animation.Disposal.KEEP;
                    },
                    Duration.ofSeconds(fields.getChar(20)).dividedBy(denominator));
        }
    }

    private record Span(long start, long length) {}

    private PngDecoder(Source source, ReadOptions options) throws IOException {
        this.source = source;
        this.options = options;
        source.seek(16);
        size = source.bytes(13);
    }

    static Decoder open(Source source, ReadOptions options) throws IOException {
        PngDecoder png = new PngDecoder(source, options);
        int width = ByteBuffer.wrap(png.size).getInt(0);
        int height = ByteBuffer.wrap(png.size).getInt(4);
        if (png.isApple()) {
            throw new Refusal("is in Apple's CgBI variant of PNG; save it as an ordinary PNG");
        }
        Plugin.checkSize(Integer.toUnsignedLong(width), Integer.toUnsignedLong(height), options);
        png.readChunks();
        if (png.controls.isEmpty()) {
            return png;
        }
        List<Animation.Patch> patches =
                png.controls.stream().map(Control::patch).toList();
        return new Animation(width, height, patches, png.loops, png.header, png::paint);
    }

    @Override
    public long pixels() {
        return (long) ByteBuffer.wrap(size).getInt(0) * ByteBuffer.wrap(size).getInt(4);
    }

    @Override
    public Frame read(int index) throws IOException {
        return Frame.still(header.finish(decode(size, still)));
    }

    private boolean isApple() throws IOException {
        source.seek(12);
        return source.text(4).equals("CgBI");
    }

    private void readChunks() throws IOException {
        byte[] scratch = new byte[1 << 14];
        source.seek(8);
        for (String type = ""; !type.equals("IEND"); ) {
            long length = source.readUnsignedInt();
            type = source.text(4);
            long start = source.getStreamPosition();
            CRC32 crc = new CRC32();
            crc.update(type.getBytes(StandardCharsets.ISO_8859_1));
            for (long left = length; left > 0; left -= scratch.length) {
                int count = (int) Math.min(left, scratch.length);
                source.readFully(scratch, 0, count);
                crc.update(scratch, 0, count);
            }
            if (source.readUnsignedInt() != crc.getValue()) {
                throw new IOException("the chunk at byte " + (start - 8) + " fails its checksum");
            }
            source.seek(start);
            readChunk(type, length);
            source.seek(start + length + 4);
        }
    }

    private void readChunk(String type, long length) throws IOException {
        switch (type) {
            case "PLTE" -> PngEncoder.chunk(tables, type, source.bytes(length));
            case "tRNS" -> PngEncoder.chunk(tables, type, readTransparency(length));
            case "gAMA", "cHRM", "sRGB", "cICP" -> header.pngColor.put(type, source.bytes(length));
            case "eXIf" -> header.exif = Ifd.ofExif(source.bytes(length));
            case "iCCP" -> {
                byte[] chunk = source.bytes(length);
                header.profile = inflate(chunk, after(chunk, 0) + 1);
            }
            case "pHYs" -> {
                ByteBuffer fields = ByteBuffer.wrap(source.bytes(9));
                header.resolution = fields.get(8) == 1 ? Header.perMetre(fields.getInt(0), fields.getInt(4)) : null;
            }
            case "tEXt", "zTXt", "iTXt" -> {
                if (length <= Source.MAX_PIECE) {
                    readText(type, source.bytes(length));
                }
            }
            case "acTL" -> loops = Math.max(0, ByteBuffer.wrap(source.bytes(8)).getInt(4));
            case "fcTL" -> controls.add(new Control(ByteBuffer.wrap(source.bytes(26)), new ArrayList<>()));
            case "IDAT" -> {
                still.add(new Span(source.getStreamPosition(), length));
                if (!controls.isEmpty()) {
                    controls.getLast().data().add(still.getLast());
                }
            }
            case "fdAT" -> controls.getLast().data().add(new Span(source.getStreamPosition() + 4, length - 4));
            default -> {}
        }
    }

    /** The JDK scales grey of under 8 bits up before it compares it with the colour key, so the key is scaled too. */
    private byte[] readTransparency(long length) throws IOException {
        byte[] key = source.bytes(length);
        int bits = size[8];
        keyed = true;
        if (size[9] == 0 && bits < 8) {
            key[1] = (byte) (key[1] * 255 / ((1 << bits) - 1));
        }
        return key;
    }

    private void readText(String type, byte[] chunk) {
        int start = after(chunk, 0);
        String key = new String(chunk, 0, Math.max(0, start - 1), StandardCharsets.ISO_8859_1);
        boolean xmp = key.equals("XML:com.adobe.xmp");
        if (start == chunk.length || !(xmp || key.equalsIgnoreCase("Copyright"))) {
            return;
        }
        boolean international = type.equals("iTXt");
        boolean packed = international ? chunk[start] == 1 : type.equals("zTXt");
        start = international ? after(chunk, after(chunk, start + 2)) : packed ? start + 1 : start;
        byte[] text = packed ? inflate(chunk, start) : Arrays.copyOfRange(chunk, start, chunk.length);
        if (xmp) {
            header.copyright.xmp = text;
        } else if (text != null) {
            header.copyright.field = Copyright.decode(text);
        }
    }

    /** The index after the next zero byte. */
    private static int after(byte[] bytes, int from) {
        int at = from;
        while (at < bytes.length && bytes[at] != 0) {
            at++;
        }
        return Math.min(at + 1, bytes.length);
    }

    private static byte @Nullable [] inflate(byte[] chunk, int from) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(chunk, from, chunk.length))) {
            return in.readNBytes(Source.MAX_PIECE);
        } catch (IOException e) {
            return null;
        }
    }

    private Picture paint(int index) throws IOException {
        byte[] frameSize = size.clone();
        controls.get(index).fields().get(4, frameSize, 0, 8);
        return decode(frameSize, controls.get(index).data());
    }

    /** Decodes the pixel data that belong to a header chunk. */
    private Picture decode(byte[] fields, List<Span> data) throws IOException {
        int width = ByteBuffer.wrap(fields).getInt(0);
        int height = ByteBuffer.wrap(fields).getInt(4);
        Plugin.checkSize(width, height, options);
        Layout layout = switch (fields[9]) {
            case 0 -> Layout.GRAY;
            case 2 -> Layout.RGB;
            case 4 -> Layout.GRAY_ALPHA;
            case 6 -> Layout.RGBA;
            default -> null;
        };
        if (layout == null || keyed || (fields[8] != 8 && fields[8] != 16) || fields[12] != 0) {
            return decodeWithJdk(fields, data);
        }
        Picture picture = Picture.allocate(width, height, Format.of(layout, fields[8] == 8 ? Depth.U8 : Depth.U16));
        try (Inflater inflater = new Inflater()) {
            InputStream rows = new InflaterInputStream(new Spans(data), inflater, BUFFER);
            PngRows.unfilter(new BufferedInputStream(rows, BUFFER), picture);
        }
        return picture;
    }

    /** Hands the JDK a PNG of only these pixels. */
    private Picture decodeWithJdk(byte[] fields, List<Span> data) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngEncoder.begin(png, fields);
        tables.writeTo(png);
        PngEncoder.chunk(png, "IDAT", new Spans(data).readAllBytes());
        PngEncoder.chunk(png, "IEND", new byte[0]);
        return Plugin.openJdk("PNG", Source.of(new ByteArrayInputStream(png.toByteArray())), options)
                .read(0);
    }

    /** Parts of the file, one after another. */
    private final class Spans extends InputStream {
        private final List<Span> spans;
        private int index;
        private long done;

        Spans(List<Span> spans) {
            this.spans = spans;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            for (; index < spans.size(); index++, done = 0) {
                Span span = spans.get(index);
                if (done < span.length()) {
                    int count = (int) Math.min(length, span.length() - done);
                    source.seek(span.start() + done);
                    source.readFully(into, offset, count);
                    done += count;
                    return count;
                }
            }
            return -1;
        }
    }
}
