package dev.whirl.io;

import dev.whirl.Picture;
import dev.whirl.ReadOptions;
import dev.whirl.io.Animation.Disposal;
import dev.whirl.io.Animation.Patch;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** WebP. The chunks are walked here, and the pixels are decoded by TwelveMonkeys. */
final class WebpDecoder {
    private static final int HAS_PROFILE = 0x20;
    private static final int SIDE = 0x3fff;

    /** How far the lossless decoder reads ahead. */
    private static final int LOOKAHEAD = 8;

    private WebpDecoder() {}

    static Decoder open(Source source, ReadOptions options) throws IOException {
        source.setByteOrder(ByteOrder.LITTLE_ENDIAN);
        source.seek(4);
        long end = 8 + source.readUnsignedInt();
        Header header = new Header();
        List<Patch> patches = new ArrayList<>();
        Map<Integer, RawAlpha> rawAlphas = new HashMap<>();
        int width = 0;
        int height = 0;
        int plays = 0;
        for (long at = 12; at + 8 <= end; ) {
            source.seek(at);
            String type = source.text(4);
            long length = source.readUnsignedInt();
            switch (type) {
                case "VP8X" -> {
                    // The reader would convert the colours if it knew of their profile.
                    source.patch(at + 8, (byte) (source.readUnsignedByte() & ~HAS_PROFILE));
                    source.skipBytes(3);
                    width = threeBytes(source) + 1;
                    height = threeBytes(source) + 1;
                    Plugin.checkSize(width, height, options);
                }
                case "ICCP" -> header.profile = source.bytes(length);
                case "EXIF" -> header.exif = Ifd.ofExif(source.bytes(length));
                case "XMP " -> header.copyright.xmp = source.bytes(length);
                case "ANIM" -> {
                    source.skipBytes(4);
                    plays = source.readUnsignedShort();
                }
                case "ANMF" -> patches.add(patch(source));
                case "ALPH" -> {
                    int method = source.readUnsignedByte();
                    if ((method & 3) > 1) {
                        throw new IOException("its alpha has an unknown compression");
                    } else if ((method & 3) == 0) {
                        rawAlphas.put(
                                Math.max(0, patches.size() - 1), new RawAlpha(at + 9, length - 1, (method >> 2) & 3));
                    }
                }
                case "VP8 " -> {
                    source.skipBytes(6);
                    Plugin.checkSize(source.readShort() & SIDE, source.readShort() & SIDE, options);
                }
                case "VP8L" -> {
                    source.skipBytes(1);
                    int sides = source.readInt();
                    Plugin.checkSize((sides & SIDE) + 1L, ((sides >> 14) & SIDE) + 1L, options);
                }
                default -> {}
            }
            source.require(at + 8 + length);
            // A frame holds chunks of its own, after its fields.
            at += 8 + (type.equals("ANMF") ? 16 : length + (length & 1));
        }
        source.pad(LOOKAHEAD);
        Plugin plugin = Plugin.open("WebP", source, options);
        Painter painter = index -> {
            Picture picture = plugin.read(index);
            RawAlpha alpha = rawAlphas.get(index);
            if (alpha != null && picture.layout().hasAlpha()) {
                alpha.copy(source, picture);
            }
            return picture;
        };
        return patches.isEmpty()
                ? new Pages(plugin.pixels(0), 1, header, painter)
                : new Animation(width, height, patches, plays, header, painter);
    }

    /** Alpha that is predicted but not compressed, which TwelveMonkeys takes for opaque. */
    private record RawAlpha(long start, long length, int filter) {
        void copy(Source source, Picture picture) throws IOException {
            if (length < picture.bounds().area()) {
                throw new EOFException();
            }
            source.seek(start);
            int[][] rows = new int[2][picture.width()];
            for (int y = 0; y < picture.height(); y++) {
                int[] row = rows[y & 1];
                for (int x = 0; x < row.length; x++) {
                    row[x] = (source.readUnsignedByte() + predict(row, rows[~y & 1], x, y)) & 255;
                    picture.setSample(x, y, 3, row[x]);
                }
            }
        }

        private int predict(int[] row, int[] above, int x, int y) {
            if (filter == 0) {
                return 0;
            } else if (x == 0 || (filter == 2 && y > 0)) {
                return above[x];
            }
            return filter == 1 || y == 0 ? row[x - 1] : Math.clamp(row[x - 1] + above[x] - above[x - 1], 0, 255);
        }
    }

    private static Patch patch(Source source) throws IOException {
        int x = 2 * threeBytes(source);
        int y = 2 * threeBytes(source);
        source.skipBytes(6);
        Duration delay = Duration.ofMillis(threeBytes(source));
        int flags = source.readUnsignedByte();
        return new Patch(x, y, (flags & 2) == 0, (flags & 1) == 0 ? Disposal.KEEP : Disposal.CLEAR, delay);
    }

    private static int threeBytes(Source source) throws IOException {
        return source.readUnsignedShort() | source.readUnsignedByte() << 16;
    }
}
