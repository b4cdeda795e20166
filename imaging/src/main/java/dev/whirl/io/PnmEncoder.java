package dev.whirl.io;

import dev.whirl.Picture;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The binary forms of PBM, PGM, PPM and PAM. */
final class PnmEncoder {
    private PnmEncoder() {}

    static void write(Picture picture, OutputStream out, FileFormat format) throws IOException {
        out.write(header(picture, format).getBytes(StandardCharsets.US_ASCII));
        byte[] row = new byte[Rows.bytes(picture)];
        for (int y = 0; y < picture.height(); y++) {
            Rows.copy(picture, y, row, 0);
            out.write(format == FileFormat.PBM ? darkBits(row) : row);
        }
    }

    private static String header(Picture picture, FileFormat format) {
        boolean gray = picture.layout().isGray();
        int white = picture.format().depth().white();
        String size = picture.width() + " " + picture.height() + "\n";
        return switch (format) {
            case PBM -> "P4\n" + size;
            case PAM ->
                "P7\nWIDTH " + picture.width() + "\nHEIGHT " + picture.height() + "\nDEPTH "
                        + picture.layout().channels()
                        + "\nMAXVAL " + white + "\nTUPLTYPE " + (gray ? "GRAYSCALE" : "RGB")
                        + (picture.layout().hasAlpha() ? "_ALPHA" : "") + "\nENDHDR\n";
            default -> (gray ? "P5\n" : "P6\n") + size + white + "\n";
        };
    }

    private static byte[] darkBits(byte[] row) {
        byte[] bits = new byte[Math.ceilDiv(row.length, 8)];
        for (int x = 0; x < row.length; x++) {
            bits[x / 8] |= (byte) ((~row[x] & 0x80) >> (x % 8));
        }
        return bits;
    }
}
