package dev.whirl.io;

import dev.whirl.Picture;
import dev.whirl.Rect;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import javax.imageio.IIOImage;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** GIF, through the JDK's writer: whole frames, each with its own palette. */
final class GifEncoder {
    /** How the comment that holds a copyright notice starts. */
    static final String COPYRIGHT = "Copyright: ";

    private static final String TREE = "javax_imageio_gif_image_1.0";

    private GifEncoder() {}

    static void write(Frames frames, OutputStream out) throws IOException {
        ImageWriter writer = Writers.open("gif");
        ImageWriteParam param = writer.getDefaultWriteParam();
        param.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            Rect screen = null;
            while (frames.hasNext()) {
                Frame frame = frames.next();
                Picture picture = frame.picture();
                FileFormat.GIF.checkSides(picture, 0xffff);
                BufferedImage image = Palette.index(picture);
                IIOMetadataNode tree = new IIOMetadataNode(TREE);
                control(tree, frame, (IndexColorModel) image.getColorModel());
                if (screen == null) {
                    screen = picture.bounds();
                    describe(tree, frames, picture.metadata().copyright());
                } else if (!screen.equals(picture.bounds())) {
                    throw new IOException("the frames differ in size, which those of a GIF cannot; write TIFF");
                }
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
                metadata.mergeTree(TREE, tree);
                writer.writeToSequence(new IIOImage(image, null, metadata), param);
                stream.flush();
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private static void control(IIOMetadataNode tree, Frame frame, IndexColorModel palette) {
        IIOMetadataNode control = child(tree, "GraphicControlExtension");
        // A frame is whole, so nothing of it may show through the next.
        control.setAttribute("disposalMethod", "restoreToBackgroundColor");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", palette.hasAlpha() ? "TRUE" : "FALSE");
        control.setAttribute("transparentColorIndex", String.valueOf(Math.max(0, palette.getTransparentPixel())));
        control.setAttribute(
                "delayTime", String.valueOf(Math.min(0xffff, (frame.delay().toMillis() + 5) / 10)));
    }

    private static void describe(IIOMetadataNode tree, Frames frames, @Nullable String copyright) {
        if (frames.count() > 1 && frames.plays() != 1) {
            int repeats = Math.clamp(frames.plays() - 1L, 0, 0xffff);
            IIOMetadataNode loop = child(child(tree, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, (byte) repeats, (byte) (repeats >> 8)});
        }
        if (copyright != null) {
            // The writer stores a comment's characters as single bytes.
            byte[] utf8 = (COPYRIGHT + copyright).getBytes(StandardCharsets.UTF_8);
            child(child(tree, "CommentExtensions"), "CommentExtension")
                    .setAttribute("value", new String(utf8, StandardCharsets.ISO_8859_1));
        }
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }
}
