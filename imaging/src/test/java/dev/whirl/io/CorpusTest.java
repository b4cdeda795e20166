package dev.whirl.io;

import static dev.whirl.io.Samples.difference;
import static dev.whirl.io.Samples.read;
import static dev.whirl.io.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.ReadOptions;
import dev.whirl.Rect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's files, where they lie beside the project. */
class CorpusTest {
    static final Path FORMATS = Path.of(System.getProperty("whirl.root", "."), "../shared/corpus/formats");

    @BeforeEach
    void needsTheCorpus() {
        assumeTrue(Files.isDirectory(FORMATS));
    }

    private static Picture small(String name) throws IOException {
        return Pipeline.parse("resize=width=150").apply(Pictures.toSrgb(Pictures.read(FORMATS.resolve(name))));
    }

    @Test
    void everyFileIsReadAndSurvivesTiff() throws IOException {
        try (Stream<Path> files = Files.walk(FORMATS)) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(file -> !file.getParent().endsWith("refuse"))
                    .toList()) {
                Picture picture = Pictures.read(file, ReadOptions.DEFAULT.withFrame(1));
                Picture part = picture.view(picture.bounds().intersection(new Rect(0, 0, 99, 99)));
                assertThat(difference(part, read(write(part, "tif"))).getMax())
                        .as("%s", file)
                        .isZero();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    void landscapesComeUpright(int number) throws IOException {
        assertThat(difference(small("jpeg/Landscape_1.jpg"), small("jpeg/Landscape_" + number + ".jpg"))
                        .getAverage())
                .isLessThan(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"jpeg/pizza-rgb8-adobergb.jpg", "jpeg/pizza-rgb8-displayp3.jpg", "webp/pizza-displayp3.webp"})
    void profilesGiveTheSameColours(String name) throws IOException {
        assertThat(difference(small("jpeg/pizza-rgb8-srgb.jpg"), small(name)).getAverage())
                .isLessThan(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "png/tbbn3p08.png",
                "png/tbrn2c08.png",
                "png/tbbn0g04.png",
                "png/tbwn0g16.png",
                "gif/transparent.gif"
            })
    void backgroundsStayTransparent(String name) throws IOException {
        Picture picture = read(write(small(name), "png"));
        assertThat(picture.sample(0, 0, picture.layout().colorChannels())).isZero();
    }
}
