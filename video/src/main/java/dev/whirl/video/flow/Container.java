package dev.whirl.video.flow;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The kinds of file that hold a clip. */
public enum Container {
    Y4M,
    MP4,
    MOV,
    MKV,
    WEBM;

    /** How many bytes {@link #of(byte[])} looks at. */
    public static final int SIGNATURE_BYTES = 12;

    private static final Set<String> FIRST_BOXES = Set.of("ftyp", "moov", "mdat", "wide", "free", "skip");
    private static final Set<String> STILL_BRANDS =
            Set.of("heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "mif2", "msf1", "avif", "avis", "crx ");

    /** The container that a file's extension names. */
    public static Optional<Container> named(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return name.endsWith(".M4V")
                ? Optional.of(MP4)
                : Stream.of(values()).filter(kind -> name.endsWith("." + kind)).findFirst();
    }

    /** The family that a file's first bytes show: {@link #MP4} also stands for MOV, and {@link #MKV} for WebM. */
    public static Optional<Container> of(byte[] start) {
        String text = new String(Arrays.copyOf(start, SIGNATURE_BYTES), ISO_8859_1);
        if (text.startsWith("YUV4MPEG2")) {
            return Optional.of(Y4M);
        }
        if (text.startsWith("\u001aE\u00df\u00a3")) {
            return Optional.of(MKV);
        }
        boolean movie = FIRST_BOXES.contains(text.substring(4, 8)) && !STILL_BRANDS.contains(text.substring(8));
        return movie ? Optional.of(MP4) : Optional.empty();
    }

    /** As {@link #of(byte[])}, for a regular file. */
    public static Optional<Container> of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return of(in.readNBytes(SIGNATURE_BYTES));
        }
    }
}
