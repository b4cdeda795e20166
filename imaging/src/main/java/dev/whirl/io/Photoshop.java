package dev.whirl.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Photoshop's image resources, which hold the metadata of a PSD file and the IPTC block of a JPEG. */
final class Photoshop {
    private static final int RESOLUTION = 1005;
    private static final int IPTC = 1028;
    private static final int ICC_PROFILE = 1039;
    private static final int EXIF = 1058;
    private static final int XMP = 1060;
    private static final int EMPTY_LAYER_BYTES = 46;

    /** The blocks whose length takes eight bytes in a large document. */
    private static final String LONG_BLOCKS = "LMsk|Lr16|Lr32|Layr|Mt16|Mt32|Mtrn|Alph|FMsk|lnk2|FEid|FXid|PxSD";

    private Photoshop() {}

    /**
     * Reads the metadata of a PSD file, and hides from its reader all but the merged picture and the profile. That reader
     * would parse every layer and resource, and allocate whatever length they claim.
     */
    static Header flatten(Source psd) throws IOException {
        psd.seek(4);
        boolean large = psd.readUnsignedShort() == 2;
        psd.seek(26);
        psd.seek(30 + psd.readUnsignedInt());
        Header header = new Header();
        long length = psd.readUnsignedInt();
        long end = psd.getStreamPosition() + length;
        psd.require(end);
        read(psd, end, header, true);
        psd.seek(end);
        hideLayers(psd, large);
        // Photoshop stores its canvas upright, whatever the camera once said.
        header.exif.putShorts(Ifd.ORIENTATION, 1);
        return header;
    }

    /** A negative count of layers is the sign that the merged picture has alpha, so then one empty layer stays. */
    private static void hideLayers(Source psd, boolean large) throws IOException {
        long length = length(psd, large);
        long start = psd.getStreamPosition();
        psd.require(start + length);
        boolean alpha = length > 0 && layerCount(psd, start + length, large) < 0;
        ByteBuffer layers = ByteBuffer.allocate((large ? 8 : 4) + 2 + (alpha ? EMPTY_LAYER_BYTES : 0) + 4);
        layers.position(large ? 4 : 0).putInt(layers.remaining() - 8).putShort((short) (alpha ? -1 : 0));
        if (alpha) {
            // After the bounds and the channels: the blend mode, its flags, and the length of three empty fields.
            layers.position(layers.position() + 18).put("8BIMnorm".getBytes(StandardCharsets.US_ASCII));
            layers.putInt(0).putInt(12);
        }
        if (layers.capacity() <= length) {
            psd.patch(start, layers.array());
        } else if (alpha) {
            throw new IOException("its layers are longer than their section");
        }
    }

    /** Files of 16 and 32 bits keep their layers in a block after the global mask. */
    private static int layerCount(Source psd, long end, boolean large) throws IOException {
        if (length(psd, large) > 0) {
            return psd.readShort();
        }
        long block = psd.readUnsignedInt() + psd.getStreamPosition();
        while (block + 12 < end) {
            psd.seek(block);
            if (!psd.text(4).matches("8BIM|8B64")) {
                break;
            }
            String key = psd.text(4);
            long length = length(psd, large && key.matches(LONG_BLOCKS));
            if (key.matches("Layr|Lr16|Lr32")) {
                return psd.readShort();
            }
            block = psd.getStreamPosition() + (length + 3) / 4 * 4;
        }
        return 0;
    }

    private static long length(Source psd, boolean large) throws IOException {
        long length = large ? psd.readLong() : psd.readUnsignedInt();
        psd.require(length);
        return length;
    }

    /** Reads resources up to {@code end}: all that matter, or only IPTC. */
    static void read(Source source, long end, Header header, boolean all) throws IOException {
        while (source.getStreamPosition() + 12 <= end && source.text(4).equals("8BIM")) {
            int id = source.readUnsignedShort();
            if (all && id != ICC_PROFILE) {
                source.patch(source.getStreamPosition() - 2, new byte[2]);
            }
            source.skipBytes(source.readUnsignedByte() | 1);
            long length = source.getStreamPosition() + 4 <= end ? source.readUnsignedInt() : Integer.MAX_VALUE;
            long start = source.getStreamPosition();
            if (start + length > end) {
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
