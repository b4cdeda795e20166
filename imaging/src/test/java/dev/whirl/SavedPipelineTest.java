package dev.whirl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.op.Declaration;
import dev.whirl.op.Examples;
import dev.whirl.op.Operations;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedPipelineTest {
    @TempDir
    private Path folder;

    private Path saved(String text) throws IOException {
        return Files.writeString(folder.resolve("look.txt"), text);
    }

    /** Steps may be added to that file, but none may ever change or go. */
    @Test
    void format1NamesEveryOperationAndStillOpens() throws IOException {
        Examples.writeFiles(folder);
        String text;
        try (InputStream in = SavedPipelineTest.class.getResourceAsStream("format-1.txt")) {
            text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        Pipeline pipeline = Pipeline.load(saved(text));
        assertThat(pipeline.operations())
                .map(step -> Declaration.of(step.getClass()))
                .containsAll(Operations.all());
        pipeline.save(folder.resolve("again.txt"));
        List<String> again = Files.readAllLines(folder.resolve("again.txt"));
        List<String> lines = text.lines().toList();
        for (int i = 1; i < lines.size(); i++) {
            assertThat(again.get(i)).startsWith(lines.get(i));
        }
    }

    @Test
    void aSavedFolderCanBeMoved() throws IOException {
        Path before = Files.createDirectory(folder.resolve("before"));
        Examples.writeFiles(before);
        String name = "Zoe's logo, #2 = new.png";
        Pipeline.of(new Overlay(Layer.load(Files.move(before.resolve("logo.png"), before.resolve(name))), 1, 2))
                .save(before.resolve("look.txt"));
        Path after = Files.move(before, folder.resolve("after"));
        assertThat(Pipeline.load(after.resolve("look.txt")).operations())
                .containsExactly(new Overlay(Layer.load(after.resolve(name)), 1, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void takesAnyLineEndsCommentsAndAByteOrderMark(String end) throws IOException {
        String text = String.join(end, "\ufeff# Whirl pipeline, format 1", "", "blur=2 # don't overdo it", "\tinvert,");
        assertThat(Pipeline.load(saved(text))).isEqualTo(Pipeline.parse("blur=2,invert"));
    }

    @Test
    void namesWhatIsWrongWithAFile() throws IOException {
        assertThatIOException()
                .isThrownBy(() -> Pipeline.load(saved("# Whirl pipeline, format 2\ninvert")))
                .withMessageContaining("upgrade");
        assertThatIOException()
                .isThrownBy(() -> Pipeline.load(saved(" ".repeat(1 << 21))))
                .withMessageContaining("1 MiB");
        assertThatIOException()
                .isThrownBy(() -> Pipeline.load(saved("lut=absent.cube")))
                .withMessageContaining("absent.cube");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pipeline.load(saved("invert\nblurr=2")))
                .withMessageContainingAll("look.txt", "line 2", "'blur'");
        Path wide = Files.writeString(folder.resolve("wide.txt"), "invert", StandardCharsets.UTF_16);
        assertThatIOException().isThrownBy(() -> Pipeline.load(wide)).withMessageContaining("UTF-8");
    }

    @Test
    void aPictureInMemoryCannotBeSavedAndTheOldFileStays() throws IOException {
        Path file = saved("invert");
        Pipeline pipeline = Pipeline.of(new Overlay(Layer.of(Picture.allocate(1, 1, Format.of(Layout.RGBA))), 0, 0));
        assertThatThrownBy(() -> pipeline.save(file)).hasMessageContaining("in memory");
        assertThat(file).hasContent("invert");
    }

    @Test
    void serialisesAsItsText() throws IOException, ClassNotFoundException {
        Pipeline pipeline = Pipeline.of(Examples.all(folder));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(pipeline);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            assertThat(in.readObject()).isEqualTo(pipeline).hasSameHashCodeAs(pipeline);
        }
    }
}
