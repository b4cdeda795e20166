package dev.whirl.video.imageio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Offers ImageIO a reader of HEIF files, which it knows by the brands in their first box. */
public abstract sealed class HeifReaderSpi extends ImageReaderSpi {
    private static final int LONGEST_FIRST_BOX = 64;

    private final Set<String> brands;

    private HeifReaderSpi(List<String> formats, Set<String> brands) {
        this.brands = brands;
        vendorName = "Whirl";
        version = "1";
        names = formats.toArray(String[]::new);
        suffixes = names;
        MIMETypes = formats.stream().map(format -> "image/" + format).toArray(String[]::new);
        pluginClassName = "dev.whirl.video.imageio.HeifReader";
        inputTypes = new Class<?>[] {ImageInputStream.class};
    }

    /** HEIF whose pictures are HEVC. */
    public static final class Heic extends HeifReaderSpi {
        public Heic() {
            super(List.of("heic", "heif"), Set.of("heic", "heix", "heim", "heis"));
        }
    }

    /** HEIF whose pictures are AV1. */
    public static final class Avif extends HeifReaderSpi {
        public Avif() {
            super(List.of("avif"), Set.of("avif", "avis"));
        }
    }

    @Override
    public boolean canDecodeInput(Object source) throws IOException {
        if (!(source instanceof ImageInputStream in)) {
            return false;
        }
        in.mark();
        try {
            byte[] start = new byte[LONGEST_FIRST_BOX];
            in.read(start);
            String text = new String(start, ISO_8859_1);
            int end = Math.clamp(ByteBuffer.wrap(start).getInt(), 0, start.length);
            return text.startsWith("ftyp", 4)
                    && IntStream.range(2, end / 4).anyMatch(i -> brands.contains(text.substring(4 * i, 4 * i + 4)));
        } finally {
            in.reset();
        }
    }

    @Override
    public ImageReader createReaderInstance(@Nullable Object extension) {
        return new HeifReader(this);
    }

    @Override
    public String getDescription(@Nullable Locale locale) {
        return names[0].toUpperCase(Locale.ROOT) + " reader, through FFmpeg's libraries";
    }
}
