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

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path target = Files.writeString(folder.resolve("a.JPG"), "old");
        assertThatThrownBy(() -> Pictures.write(waves(70_000, 1), target)).hasMessageContaining("65500");
        assertThat(target).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.JPG");
    }

    @Test
    void aFileThatAppearsMeanwhileIsNotReplaced() throws IOException {
        Path target = folder.resolve("a");
        try (OutputFile output = OutputFile.create(target, false)) {
            Files.writeString(target, "theirs");
            assertThatThrownBy(output::commit).isInstanceOf(FileAlreadyExistsException.class);
        }
        assertThat(target).hasContent("theirs");
        assertThatThrownBy(() -> OutputFile.create(target, false)).isInstanceOf(FileAlreadyExistsException.class);
    }

    @Test
    void replacingKeepsLinksAndPermissions() throws IOException {
        assumeTrue(FileSystems.getDefault().supportedFileAttributeViews().contains("posix"));
        Path real = Files.writeString(folder.resolve("real"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.png"), real);
        Pictures.write(waves(3, 2), link);

        assertThat(link).isSymbolicLink();
        assertThat(Pictures.read(real).width()).isEqualTo(3);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real))).isEqualTo("rw-r-----");
    }

    @Test
    void aMissingFolderIsNamed() {
        assertThatThrownBy(() -> Pictures.write(waves(1, 1), folder.resolve("no/a.png"))).hasMessageContaining("a.png: its folder does not exist");
    }
}
