package dev.whirl.io;

import dev.whirl.Metadata;
import dev.whirl.Picture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import javax.imageio.IIOImage;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** WebP, from whichever ImageIO writer is installed, with the metadata added as EXIF. */
final class WebpEncoder {
    private static final int FIRST_CHUNK = 12;
    private static final int EXTENDED_BYTES = 18;
    private static final int FLAGS = 20;
    private static final int HAS_EXIF = 8;
    private static final int HAS_ALPHA = 16;

    private WebpEncoder() {}

    static void write(Picture picture, OutputStream out, int quality) throws IOException {
        FileFormat.WEBP.checkSides(picture, 16383);
        byte[] bare = encode(picture, quality);
        Ifd directory = Tags.directory(picture.metadata());
        out.write(directory.isEmpty() ? bare : withExif(bare, directory.toExif(), picture));
    }

    /** Encodes one picture, without its metadata, at a quality from 1 to 100. */
    private static byte[] encode(Picture picture, int quality) throws IOException {
        ImageWriter writer = Writers.open("webp");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriteParam param = writer.getDefaultWriteParam();
            if (param.canWriteCompressed()) {
                param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
                if (param.getCompressionTypes() != null && param.getCompressionType() == null) {
                    param.setCompressionType(param.getCompressionTypes()[0]);
                }
                param.setCompressionQuality(quality / 100f);
            }
            writer.setOutput(out);
            writer.write(null, new IIOImage(picture.with(Metadata.NONE).toImage(), null, null), param);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    /** Only the extended form of the file can hold metadata. */
    private static byte[] withExif(byte[] bare, byte[] exif, Picture picture) {
        boolean extended = bare[FIRST_CHUNK + 3] == 'X';
        int length = bare.length + (extended ? 0 : EXTENDED_BYTES) + 8 + exif.length;
        ByteBuffer file = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(bare, 0, FIRST_CHUNK).putInt(4, length - 8);
        if (!extended) {
            file.put("VP8X".getBytes(StandardCharsets.US_ASCII)).putInt(10);
            file.putInt(picture.layout().hasAlpha() && bare[FIRST_CHUNK + 3] == 'L' ? HAS_ALPHA : 0);
            file.putShort((short) (picture.width() - 1)).put((byte) 0);
            file.putShort((short) (picture.height() - 1)).put((byte) 0);
        }
        file.put(bare, FIRST_CHUNK, bare.length - FIRST_CHUNK);
        file.put("EXIF".getBytes(StandardCharsets.US_ASCII)).putInt(exif.length).put(exif);
        return file.put(FLAGS, (byte) (file.get(FLAGS) | HAS_EXIF)).array();
    }
}
