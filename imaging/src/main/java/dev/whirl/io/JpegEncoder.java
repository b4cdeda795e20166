package dev.whirl.io;

import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.io.jpeg.Compressor;
import dev.whirl.io.jpeg.Markers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** JPEG: the segments of metadata, then the coded picture. */
final class JpegEncoder {
    private static final int STRIP_PIXELS = 1 << 19;

    private JpegEncoder() {}

    static void write(Picture picture, OutputStream out, int quality) throws IOException {
        FileFormat.JPEG.checkSides(picture, 65500);
        Metadata metadata = picture.metadata();
        out.write(new byte[] {(byte) 0xff, (byte) Markers.START});
        Markers.write(out, Markers.APP0, JpegDecoder.JFIF, jfif(metadata.resolution()));
        if (Tags.needExif(metadata)) {
            Markers.write(
                    out,
                    Markers.APP1,
                    JpegDecoder.EXIF,
                    Tags.directory(metadata).toExif());
        }
        if (metadata.profile() != null) {
            profile(out, metadata.profile().getData());
        }
        Compressor compressor = new Compressor(picture, quality);
        compressor.writeHeader(out);
        int rows = compressor.mcuRows() * Math.ceilDiv(STRIP_PIXELS, picture.width() * compressor.mcuRows());
        Rows.encode(picture.height(), rows, compressor::encode, out::write);
    }

    private static byte[] jfif(Metadata.@Nullable Resolution resolution) {
        ByteBuffer fields = ByteBuffer.allocate(9).putShort((short) 0x0102).put((byte) (resolution == null ? 0 : 1));
        fields.putChar((char) (resolution == null ? 1 : Math.clamp(Math.round(resolution.x()), 1, 0xffff)));
        fields.putChar((char) (resolution == null ? 1 : Math.clamp(Math.round(resolution.y()), 1, 0xffff)));
        return fields.array();
    }

    private static void profile(OutputStream out, byte[] profile) throws IOException {
        int room = Markers.MAX_SEGMENT - JpegDecoder.ICC.length() - 2;
        int parts = Math.ceilDiv(profile.length, room);
        if (parts > 255) {
            throw new IOException("the colour profile is too large for a JPEG; write PNG or TIFF");
        }
        for (int part = 0; part < parts; part++) {
            int length = Math.min(room, profile.length - part * room);
            ByteBuffer data =
                    ByteBuffer.allocate(2 + length).put((byte) (part + 1)).put((byte) parts);
            Markers.write(
                    out,
                    Markers.APP2,
                    JpegDecoder.ICC,
                    data.put(profile, part * room, length).array());
        }
    }
}
