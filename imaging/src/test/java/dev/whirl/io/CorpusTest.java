package dev.whirl.io;

import static dev.whirl.io.Samples.byImageIo;
import static dev.whirl.io.Samples.difference;
import static dev.whirl.io.Samples.flat;
import static dev.whirl.io.Samples.pixel;
import static dev.whirl.io.Samples.read;
import static dev.whirl.io.Samples.readByImageIo;
import static dev.whirl.io.Samples.waves;
import static dev.whirl.io.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Metadata.Resolution;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.ReadOptions;
import dev.whirl.WriteOptions;
import dev.whirl.Rgba;
import dev.whirl.Range;
import dev.whirl.Rect;
import dev.whirl.io.jpeg.Markers;
import dev.whirl.conformance.TestPictures;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.ArrayList;
import java.util.Map;
import java.util.Random;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Other people's files, where they lie beside the project. */
class CorpusTest {
    static final Path FORMATS = Path.of(System.getProperty("whirl.root", "."), "../shared/corpus/formats");

    @BeforeEach
    void needsTheCorpus() {
        assumeTrue(Files.isDirectory(FORMATS));
    }

    private static Picture small(String name) throws IOException {
        return Pipeline.parse("resize=width=150").apply(Pictures.read(FORMATS.resolve(name)).toSrgb());
    }

    @Test
    void everyFileIsReadAndSurvivesTiff() throws IOException {
        try (Stream<Path> files = Files.walk(FORMATS)) {
            for (Path file : files.filter(Files::isRegularFile).filter(file -> !file.getParent().endsWith("refuse")).toList()) {
                Picture picture = Pictures.read(file, ReadOptions.DEFAULT.withFrame(1));
                Picture part = picture.view(picture.bounds().intersection(new Rect(0, 0, 99, 99)));
                assertThat(difference(part, read(write(part, "tif"))).getMax()).as("%s", file).isZero();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    void landscapesComeUpright(int number) throws IOException {
        assertThat(difference(small("jpeg/Landscape_1.jpg"), small("jpeg/Landscape_" + number + ".jpg")).getAverage()).isLessThan(1);
    }

    @ParameterizedTest
    @CsvSource({"jpeg/pizza-rgb8-adobergb.jpg, 1", "jpeg/pizza-rgb8-displayp3.jpg, 1", "webp/pizza-displayp3.webp, 2"})
    void profilesGiveTheSameColours(String name, double levels) throws IOException {
        assertThat(difference(small("jpeg/pizza-rgb8-srgb.jpg"), small(name)).getAverage()).isLessThan(levels);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png/tbbn3p08.png", "png/tbrn2c08.png", "png/tbbn0g04.png", "png/tbwn0g16.png", "gif/transparent.gif"})
    void backgroundsStayTransparent(String name) throws IOException {
        Picture picture = read(write(small(name), "png"));
        assertThat(picture.sample(0, 0, picture.layout().colorChannels())).isZero();
    }
}
