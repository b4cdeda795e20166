package dev.whirl.video.imageio;

import dev.whirl.video.flow.Natives;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import javax.imageio.IIOException;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the main picture of a HEIC or AVIF file.  */
final class HeifReader extends ImageReader {
    private @Nullable HeifPicture picture;
    private @Nullable BufferedImage image;

    HeifReader(ImageReaderSpi provider) {
        super(provider);
    }

    @Override
    public void setInput(@Nullable Object source, boolean seekForwardOnly, boolean ignoreMetadata) {
        super.setInput(source, seekForwardOnly, ignoreMetadata);
        picture = null;
        image = null;
    }

    private HeifPicture picture(int index) throws IOException {
        Objects.checkIndex(index, 1);
        if (picture == null) {
            if (!(input instanceof ImageInputStream in)) {
                throw new IllegalStateException("the reader has no input");
            }
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            byte[] chunk = new byte[1 << 16];
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                file.write(chunk, 0, count);
            }
            picture = guarded(() -> new HeifPicture(file.toByteArray()));
        }
        return picture;
    }

    private BufferedImage image(int index) throws IOException {
        HeifPicture source = picture(index);
        if (image == null) {
            Natives.load();
            image = guarded(source::decode).toImage();
        }
        return image;
    }

    private interface Reading<T> {
        T run() throws IOException;
    }

    /** Numbers in a damaged file lead past the end of a box, to a missing item, or to an impossible size. */
    private static <T> T guarded(Reading<T> reading) throws IOException {
        try {
            return reading.run();
        } catch (BufferUnderflowException
                | IndexOutOfBoundsException
                | NoSuchElementException
                | ArithmeticException
                | IllegalArgumentException e) {
            throw new IIOException("its boxes are damaged or cut short", e);
        }
    }

    @Override
    public BufferedImage read(int index, @Nullable ImageReadParam param) throws IOException {
        BufferedImage whole = image(index);
        Rectangle from = getSourceRegion(param, whole.getWidth(), whole.getHeight());
        if (param == null
                || (param.getDestination() == null
                        && from.equals(whole.getRaster().getBounds())
                        && param.getSourceXSubsampling() * param.getSourceYSubsampling() == 1)) {
            return whole;
        }
        BufferedImage part = getDestination(param, getImageTypes(index), whole.getWidth(), whole.getHeight());
        Rectangle to = new Rectangle();
        computeRegions(param, whole.getWidth(), whole.getHeight(), part, from, to);
        int[] pixel = new int[whole.getRaster().getNumBands()];
        for (int y = 0; y < to.height; y++) {
            for (int x = 0; x < to.width; x++) {
                whole.getRaster()
                        .getPixel(
                                from.x + x * param.getSourceXSubsampling(),
                                from.y + y * param.getSourceYSubsampling(),
                                pixel);
                part.getRaster().setPixel(to.x + x, to.y + y, pixel);
            }
        }
        return part;
    }

    @Override
    public int getNumImages(boolean allowSearch) {
        return 1;
    }

    @Override
    public int getWidth(int index) throws IOException {
        return picture(index).bounds().width();
    }

    @Override
    public int getHeight(int index) throws IOException {
        return picture(index).bounds().height();
    }

    @Override
    public Iterator<ImageTypeSpecifier> getImageTypes(int index) throws IOException {
        return List.of(new ImageTypeSpecifier(image(index))).iterator();
    }

    @Override
    public @Nullable IIOMetadata getStreamMetadata() {
        return null;
    }

    @Override
    public @Nullable IIOMetadata getImageMetadata(int index) {
        return null;
    }
}
