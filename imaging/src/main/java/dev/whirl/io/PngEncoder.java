package dev.whirl.io;

import dev.whirl.Metadata;
import dev.whirl.Picture;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.zip.Adler32;
import java.util.zip.CRC32;

/** PNG, in strips that are filtered and deflated on all cores. ImageIO's writer takes several times as long. */
final class PngEncoder {
    private static final int STRIP_BYTES = 1 << 18;

    private PngEncoder() {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Strip(byte[] filtered, byte[] deflated) {}

    static void write(Picture picture, OutputStream out) throws IOException {
        int colorType = (picture.layout().isGray() ? 0 : 2) | (picture.layout().hasAlpha() ? 4 : 0);
        ByteBuffer size = ByteBuffer.allocate(13).putInt(picture.width()).putInt(picture.height());
        begin(
                out,
                size.put((byte) picture.format().depth().bits())
                        .put((byte) colorType)
                        .array());
        describe(out, picture.metadata());

        Adler32 checksum = new Adler32();
        chunk(out, "IDAT", ByteBuffer.allocate(2).putShort(Deflate.HEADER).array());
        Rows.encode(
                picture.height(),
                Math.ceilDiv(STRIP_BYTES, Rows.bytes(picture)),
                (top, bottom) -> {
                    byte[] filtered = PngRows.filter(picture, top, bottom);
                    return new Strip(filtered, Deflate.part(filtered, bottom == picture.height()));
                },
                strip -> {
                    checksum.update(strip.filtered());
                    chunk(out, "IDAT", strip.deflated());
                });
        chunk(
                out,
                "IDAT",
                ByteBuffer.allocate(4).putInt((int) checksum.getValue()).array());
        chunk(out, "IEND", new byte[0]);
    }

    private static void describe(OutputStream out, Metadata metadata) throws IOException {
        if (metadata.profile() != null) {
            chunk(
                    out,
                    "iCCP",
                    keyed("ICC profile\0\0", Deflate.stream(metadata.profile().getData())));
        } else {
            for (Map.Entry<String, byte[]> color : metadata.tags().pngColor().entrySet()) {
                chunk(out, color.getKey(), color.getValue());
            }
        }
        if (metadata.resolution() != null) {
            ByteBuffer perMetre = ByteBuffer.allocate(9)
                    .putInt((int) Math.round(metadata.resolution().x() / Header.METRES_PER_INCH))
                    .putInt((int) Math.round(metadata.resolution().y() / Header.METRES_PER_INCH));
            chunk(out, "pHYs", perMetre.put((byte) 1).array());
        }
        if (metadata.copyright() != null) {
            chunk(out, "iTXt", keyed("Copyright\0\0\0\0\0", metadata.copyright().getBytes(StandardCharsets.UTF_8)));
        }
        if (Tags.needExif(metadata)) {
            chunk(out, "eXIf", Tags.directory(metadata).toExif());
        }
    }

    private static byte[] keyed(String key, byte[] value) {
        return ByteBuffer.allocate(key.length() + value.length)
                .put(key.getBytes(StandardCharsets.US_ASCII))
                .put(value)
                .array();
    }

    /** Writes the signature and the header chunk. */
    static void begin(OutputStream out, byte[] header) throws IOException {
        out.write("\u0089PNG\r\n\u001a\n".getBytes(StandardCharsets.ISO_8859_1));
        chunk(out, "IHDR", header);
    }

    static void chunk(OutputStream out, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 crc = new CRC32();
        crc.update(name);
        crc.update(data);
        out.write(ByteBuffer.allocate(8).putInt(data.length).put(name).array());
        out.write(data);
        out.write(ByteBuffer.allocate(4).putInt((int) crc.getValue()).array());
    }
}
