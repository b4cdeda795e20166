package dev.whirl.io;

import dev.whirl.ReadOptions;
import dev.whirl.io.Animation.Disposal;
import dev.whirl.io.Animation.Patch;
import java.io.IOException;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** WebP. The chunks are walked here, and the pixels are decoded by TwelveMonkeys. */
final class WebpDecoder {
    private static final int HAS_PROFILE = 0x20;
    private static final int SIDE = 0x3fff;

    private WebpDecoder() {}

    static Decoder open(Source source, ReadOptions options) throws IOException {
        source.setByteOrder(ByteOrder.LITTLE_ENDIAN);
        source.seek(4);
        long end = 8 + source.readUnsignedInt();
        Header header = new Header();
        List<Patch> patches = new ArrayList<>();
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
                    source.patch(at + 8, source.readUnsignedByte() & ~HAS_PROFILE);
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
        Plugin plugin = Plugin.open("WebP", source, options);
        return patches.isEmpty()
                ? plugin.pages(1, header)
                : new Animation(width, height, patches, plays, header, index -> plugin.read(index));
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
