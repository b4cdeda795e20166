package dev.whirl.io;

import static dev.whirl.io.Samples.waves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Pictures;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void aMissingFolderIsNamed() {
        assertThatThrownBy(() -> Pictures.write(waves(1, 1), folder.resolve("no/a.png")))
                .hasMessageContaining("a.png: its folder does not exist");
    }
}
