package dev.whirl.io;

import dev.whirl.Picture;
import dev.whirl.ReadOptions;
import dev.whirl.io.Animation.Disposal;
import dev.whirl.io.Animation.Patch;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadUpdateListener;

/** GIF. The blocks are walked here, to the trailer, and the pixels are decoded by the JDK. */
final class GifDecoder {
    private static final int EXTENSION = 0x21;
    private static final int IMAGE = 0x2c;
    private static final int TRAILER = 0x3b;
    private static final int CONTROL = 0xf9;
    private static final int COMMENT = 0xfe;

    private GifDecoder() {}

    static Decoder open(Source source, ReadOptions options) throws IOException {
        source.setByteOrder(ByteOrder.LITTLE_ENDIAN);
        source.seek(6);
        int width = source.readUnsignedShort();
        int height = source.readUnsignedShort();
        Plugin.checkSize(Math.max(1, width), Math.max(1, height), options);
        source.skipBytes(paletteBytes(source.readUnsignedByte()) + 2);
        Header header = new Header();
        List<Patch> patches = new ArrayList<>();
        int plays = 1;
        ByteBuffer control = ByteBuffer.allocate(4);
        for (int block = source.readUnsignedByte(); block != TRAILER; block = source.readUnsignedByte()) {
            if (block == IMAGE) {
                int x = source.readUnsignedShort();
                int y = source.readUnsignedShort();
                // As in browsers, the screen grows to hold the first frame.
                int right = x + source.readUnsignedShort();
                int bottom = y + source.readUnsignedShort();
                width = patches.isEmpty() ? Math.max(width, right) : width;
                height = patches.isEmpty() ? Math.max(height, bottom) : height;
                source.skipBytes(paletteBytes(source.readUnsignedByte()) + 1);
                blocks(source, 0);
                patches.add(
                        new Patch(x, y, true, disposal(control.get(0)), Duration.ofMillis(10L * control.getChar(1))));
                control = ByteBuffer.allocate(4);
            } else if (block == EXTENSION) {
                int label = source.readUnsignedByte();
                byte[] data = blocks(source, Short.MAX_VALUE);
                ByteBuffer fields = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
                String text = new String(data, StandardCharsets.UTF_8);
                if (label == CONTROL) {
                    control = fields;
                } else if (label == COMMENT && text.startsWith(GifEncoder.COPYRIGHT)) {
                    header.copyright.field = text.substring(GifEncoder.COPYRIGHT.length());
                } else if (text.startsWith("NETSCAPE2.0\1")) {
                    plays = fields.getChar(12) == 0 ? 0 : fields.getChar(12) + 1;
                }
            } else {
                throw new IOException("there is an unknown block at byte " + source.getStreamPosition());
            }
        }
        Plugin.checkSize(width, height, options);
        Plugin plugin = Plugin.openJdk("GIF", source, options);
        return new Animation(width, height, patches, plays, header, index -> paint(plugin, index));
    }

    private static int paletteBytes(int flags) {
        return (flags & 0x80) == 0 ? 0 : 6 << (flags & 7);
    }

    private static Disposal disposal(int flags) {
        return switch ((flags >> 2) & 7) {
            case 2 -> Disposal.CLEAR;
            case 3 -> Disposal.RESTORE;
            default -> Disposal.KEEP;
        };
    }

    /** Passes a run of data blocks, and returns about the first {@code wanted} bytes of them. */
    private static byte[] blocks(Source source, int wanted) throws IOException {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        for (int length = source.readUnsignedByte(); length > 0; length = source.readUnsignedByte()) {
            if (data.size() < wanted) {
                data.writeBytes(source.bytes(length));
            } else {
                source.skipBytes(length);
            }
        }
        return data.toByteArray();
    }

    /** The JDK leaves the rest of a frame blank if its data end early, so the rows are counted. */
    private static Picture paint(Plugin plugin, int index) throws IOException {
        RowCounter counter = new RowCounter();
        plugin.reader().removeAllIIOReadUpdateListeners();
        plugin.reader().addIIOReadUpdateListener(counter);
        Picture pixels = plugin.read(index);
        if (counter.rows < pixels.height()) {
            throw new IOException(
                    "frame " + (index + 1) + " has " + counter.rows + " of its " + pixels.height() + " rows");
        }
        return pixels;
    }

    private static final class RowCounter implements IIOReadUpdateListener {
        private int rows;

        @Override
        public void imageUpdate(
                ImageReader reader,
                BufferedImage image,
                int x,
                int y,
                int width,
                int height,
                int stepX,
                int stepY,
                int[] bands) {
            rows += height;
        }

        @Override
        public void passStarted(
                ImageReader reader,
                BufferedImage image,
                int pass,
                int first,
                int last,
                int x,
                int y,
                int stepX,
                int stepY,
                int[] bands) {}

        @Override
        public void passComplete(ImageReader reader, BufferedImage image) {}

        @Override
        public void thumbnailPassStarted(
                ImageReader reader,
                BufferedImage image,
                int pass,
                int first,
                int last,
                int x,
                int y,
                int stepX,
                int stepY,
                int[] bands) {}

        @Override
        public void thumbnailUpdate(
                ImageReader reader,
                BufferedImage image,
                int x,
                int y,
                int width,
                int height,
                int stepX,
                int stepY,
                int[] bands) {}

        @Override
        public void thumbnailPassComplete(ImageReader reader, BufferedImage image) {}
    }
}
