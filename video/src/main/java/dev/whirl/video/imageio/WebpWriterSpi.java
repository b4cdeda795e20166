package dev.whirl.video.imageio;

import java.util.Locale;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.spi.ImageWriterSpi;
import javax.imageio.stream.ImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Offers ImageIO a writer of WebP files. */
public final class WebpWriterSpi extends ImageWriterSpi {
    public WebpWriterSpi() {
        vendorName = "Whirl";
        version = "1";
        names = new String[] {"webp"};
        suffixes = names;
        MIMETypes = new String[] {"image/webp"};
        pluginClassName = "dev.whirl.video.imageio.WebpWriter";
        outputTypes = new Class<?>[] {ImageOutputStream.class};
    }

    @Override
    public boolean canEncodeImage(ImageTypeSpecifier type) {
        return true;
    }

    @Override
    public ImageWriter createWriterInstance(@Nullable Object extension) {
        return new WebpWriter(this);
    }

    @Override
    public String getDescription(@Nullable Locale locale) {
        return "WebP writer, through FFmpeg's libraries";
    }
}
