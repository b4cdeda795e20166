package dev.whirl.io;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Photoshop's image resources, which hold the metadata of a PSD file and the IPTC block of a JPEG. */
final class Photoshop {
    private static final int RESOLUTION = 1005;
    private static final int IPTC = 1028;
    private static final int ICC_PROFILE = 1039;
    private static final int EXIF = 1058;
    private static final int XMP = 1060;

    private Photoshop() {}

    /** The metadata of a PSD file. */
    static Header header(Source psd) throws IOException {
        psd.seek(26);
        psd.seek(30 + psd.readUnsignedInt());
        Header header = new Header();
        long length = psd.readUnsignedInt();
        long end = psd.getStreamPosition() + length;
        psd.require(end);
        read(psd, end, header, true);
        // Photoshop stores its canvas upright, whatever the camera once said.
        header.exif.putShorts(Ifd.ORIENTATION, 1);
        return header;
    }

    /** Reads resources up to {@code end}: all that matter, or only IPTC. */
    static void read(Source source, long end, Header header, boolean all) throws IOException {
        while (source.getStreamPosition() + 12 <= end && source.text(4).equals("8BIM")) {
            int id = source.readUnsignedShort();
            source.skipBytes(source.readUnsignedByte() | 1);
            long length = source.getStreamPosition() + 4 <= end ? source.readUnsignedInt() : Integer.MAX_VALUE;
            long start = source.getStreamPosition();
            if (start + length > end) {
                // The PSD reader would allocate whatever the resource claims.
                if (all) {
                    throw new IOException("a resource is longer than its section");
                }
                return;
            }
            switch (length <= Source.MAX_PIECE && (all || id == IPTC) ? id : 0) {
                case IPTC -> header.copyright.iptc = source.bytes(length);
                case XMP -> header.copyright.xmp = source.bytes(length);
                case EXIF -> header.exif = Ifd.ofExif(source.bytes(length));
                case ICC_PROFILE -> header.profile = source.bytes(length);
                case RESOLUTION -> {
                    ByteBuffer fixedPoint = ByteBuffer.wrap(source.bytes(12));
                    header.resolution =
                            Header.resolution(fixedPoint.getInt(0) / 65536.0, fixedPoint.getInt(8) / 65536.0);
                }
                default -> {}
            }
            source.seek(start + length + (length & 1));
        }
    }
}
