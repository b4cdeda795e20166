package dev.whirl.io;

import dev.whirl.Metadata;
import dev.whirl.Picture;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** JPEG: the segments of metadata, then the coded picture. */
final class JpegEncoder {
    private static final int MAX_SEGMENT = 0xffff - 2;

    private JpegEncoder() {}

    static void write(Picture picture, OutputStream out, int quality) throws IOException {
        FileFormat.JPEG.checkSides(picture, 65500);
        Metadata metadata = picture.metadata();
        out.write(new byte[] {(byte) 0xff, (byte) 0xd8});
        segment(out, JpegDecoder.APP0, JpegDecoder.JFIF, jfif(metadata.resolution()));
        if (Tags.needExif(metadata)) {
            segment(
                    out,
                    JpegDecoder.APP1,
                    JpegDecoder.EXIF,
                    Tags.directory(metadata).toExif());
        }
        if (metadata.profile() != null) {
            profile(out, metadata.profile().getData());
        }
        byte[] bare = Writers.encode("jpeg", picture, quality);
        out.write(bare, 20, bare.length - 20);
    }

    private static byte[] jfif(Metadata.@Nullable Resolution resolution) {
        ByteBuffer fields = ByteBuffer.allocate(9).putShort((short) 0x0102).put((byte) (resolution == null ? 0 : 1));
        fields.putChar((char) (resolution == null ? 1 : Math.clamp(Math.round(resolution.x()), 1, 0xffff)));
        fields.putChar((char) (resolution == null ? 1 : Math.clamp(Math.round(resolution.y()), 1, 0xffff)));
        return fields.array();
    }

    private static void profile(OutputStream out, byte[] profile) throws IOException {
        int room = MAX_SEGMENT - JpegDecoder.ICC.length() - 2;
        int parts = Math.ceilDiv(profile.length, room);
        if (parts > 255) {
            throw new IOException("the colour profile is too large for a JPEG; write PNG or TIFF");
        }
        for (int part = 0; part < parts; part++) {
            int length = Math.min(room, profile.length - part * room);
            ByteBuffer data =
                    ByteBuffer.allocate(2 + length).put((byte) (part + 1)).put((byte) parts);
            segment(
                    out,
                    JpegDecoder.APP2,
                    JpegDecoder.ICC,
                    data.put(profile, part * room, length).array());
        }
    }

    static void segment(OutputStream out, int marker, String identifier, byte[] data) throws IOException {
        int length = identifier.length() + data.length;
        if (length > MAX_SEGMENT) {
            throw new IOException("the metadata is too large for a JPEG; write PNG or TIFF");
        }
        out.write(ByteBuffer.allocate(4)
                .putChar((char) (0xff00 | marker))
                .putChar((char) (length + 2))
                .array());
        out.write(identifier.getBytes(StandardCharsets.US_ASCII));
        out.write(data);
    }
}
