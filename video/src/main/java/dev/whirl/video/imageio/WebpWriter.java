package dev.whirl.video.imageio;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.video.ffmpeg.WebpEncoder;
import dev.whirl.video.flow.Natives;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.IIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.spi.ImageWriterSpi;
import javax.imageio.stream.ImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes one whole image as WebP in sRGB: lossy by default, and lossless at a compression quality of 1. */
final class WebpWriter extends ImageWriter {
    private static final float DEFAULT_QUALITY = 0.9f;
    private static final int LOSSLESS_EFFORT = 75;

    private static final class Quality extends ImageWriteParam {
        Quality() {
            canWriteCompressed = true;
            compressionQuality = DEFAULT_QUALITY;
        }

        @Override
        public void unsetCompression() {
            super.unsetCompression();
            compressionQuality = DEFAULT_QUALITY;
        }

        @Override
        public boolean isCompressionLossless() {
            return getCompressionQuality() == 1;
        }
    }

    WebpWriter(ImageWriterSpi provider) {
        super(provider);
    }

    @Override
    public ImageWriteParam getDefaultWriteParam() {
        return new Quality();
    }

    @Override
    public void write(@Nullable IIOMetadata streamMetadata, IIOImage image, @Nullable ImageWriteParam param)
            throws IOException {
        if (!(output instanceof ImageOutputStream out)) {
            throw new IllegalStateException("the writer has no output");
        }
        if (!(image.getRenderedImage() instanceof BufferedImage pixels)
                || (param != null
                        && (param.getSourceRegion() != null
                                || param.getSourceXSubsampling() * param.getSourceYSubsampling() > 1))) {
            throw new IIOException("the WebP writer takes only a whole BufferedImage");
        }
        float quality = param != null
                        && param.canWriteCompressed()
                        && param.getCompressionMode() == ImageWriteParam.MODE_EXPLICIT
                ? param.getCompressionQuality()
                : DEFAULT_QUALITY;
        Natives.load();
        out.write(WebpEncoder.encode(
                Pictures.toSrgb(Picture.of(pixels)),
                quality == 1 ? LOSSLESS_EFFORT : Math.round(100 * quality),
                quality == 1));
    }

    @Override
    public @Nullable IIOMetadata getDefaultStreamMetadata(@Nullable ImageWriteParam param) {
        return null;
    }

    @Override
    public @Nullable IIOMetadata getDefaultImageMetadata(ImageTypeSpecifier type, @Nullable ImageWriteParam param) {
        return null;
    }

    @Override
    public @Nullable IIOMetadata convertStreamMetadata(IIOMetadata data, @Nullable ImageWriteParam param) {
        return null;
    }

    @Override
    public @Nullable IIOMetadata convertImageMetadata(
            IIOMetadata data, ImageTypeSpecifier type, @Nullable ImageWriteParam param) {
        return null;
    }
}
