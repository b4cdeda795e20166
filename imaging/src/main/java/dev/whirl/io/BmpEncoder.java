package dev.whirl.io;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata.Resolution;
import dev.whirl.Picture;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** BMP: 8-bit grey, 24-bit colour, or 32 bits with alpha, which ImageIO's writer would leave undeclared. */
final class BmpEncoder {
    private static final int FILE_HEADER = 14;
    private static final int PLAIN_HEADER = 40;
    private static final int V4_HEADER = 108;
    private static final int BIT_FIELDS = 3;
    private static final int SRGB = 0x73524742;

    private BmpEncoder() {}

    static void write(Picture fitted, OutputStream out) throws IOException {
        boolean alpha = fitted.layout().hasAlpha();
        boolean gray = fitted.layout() == Layout.GRAY;
        Picture picture = fitted.convert(Format.of(alpha ? Layout.BGRA : gray ? Layout.GRAY : Layout.BGR));
        byte[] row = new byte[(Rows.bytes(picture) + 3) & ~3];
        int info = alpha ? V4_HEADER : PLAIN_HEADER;
        int start = FILE_HEADER + info + (gray ? 4 * 256 : 0);
        long size = (long) row.length * picture.height();
        Resolution resolution = picture.metadata().resolution();

        ByteBuffer header = ByteBuffer.allocate(start).order(ByteOrder.LITTLE_ENDIAN);
        header.put((byte) 'B')
                .put((byte) 'M')
                .putInt((int) (start + size))
                .putInt(0)
                .putInt(start);
        header.putInt(info).putInt(picture.width()).putInt(picture.height());
        header.putShort((short) 1).putShort((short) (8 * picture.layout().channels()));
        header.putInt(alpha ? BIT_FIELDS : 0).putInt((int) size);
        header.putInt(resolution == null ? 0 : (int) Math.round(resolution.x() / Header.METRES_PER_INCH));
        header.putInt(resolution == null ? 0 : (int) Math.round(resolution.y() / Header.METRES_PER_INCH));
        header.putInt(gray ? 256 : 0).putInt(0);
        if (alpha) {
            header.putInt(0xff0000)
                    .putInt(0xff00)
                    .putInt(0xff)
                    .putInt(0xff000000)
                    .putInt(SRGB);
        }
        for (int level = 0; gray && level < 256; level++) {
            header.putInt(level * 0x010101);
        }
        out.write(header.array());
        for (int y = picture.height() - 1; y >= 0; y--) {
            Rows.copy(picture, y, row, 0);
            out.write(row);
        }
    }
}
