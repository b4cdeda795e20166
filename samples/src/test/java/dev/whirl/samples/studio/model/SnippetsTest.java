package dev.whirl.samples.studio.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import dev.whirl.samples.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SnippetsTest {
    private static final String AWKWARD = "-a b'c\"$(echo d)`echo e`;\\u0022\\'*#%s,f=g";

    @TempDir
    Path folder;

    private static Source still(Path file) {
        return Source.still(file, Fixtures.flat(1, 1, 0));
    }

    private Pipeline withLogo(String name) throws IOException {
        Path logo = Files.copy(Fixtures.PICTURES.resolve("logo.png"), folder.resolve(name + "-logo.png"));
        return Pipeline.parse("invert").then(new Overlay(Layer.load(logo), 1, 2));
    }

    @Test
    void plainWordsAreNotQuoted() {
        assertThat(Snippets.command(still(Path.of("a.jpg")), Pipeline.parse("blur=2,invert"), false))
                .isEqualTo("whirl apply a.jpg a-whirl.jpg blur=sigma=2,invert");
        assertThat(Snippets.command(still(Path.of("a.webp")), Pipeline.of(), false))
                .isEqualTo("whirl apply a.webp a-whirl.png");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aShellReadsTheCommandBackWordForWord() throws IOException, InterruptedException {
        Source source = still(folder.resolve(AWKWARD + ".png"));
        Pipeline pipeline = withLogo(AWKWARD);

        String script = "whirl() { printf '%s\\n' \"$@\"; }; " + Snippets.command(source, pipeline, false);

        assertThat(Fixtures.output(List.of("sh", "-c", script)).lines())
                .containsExactly(
                        "apply",
                        source.file().toString(),
                        source.suggestedOutput().toString(),
                        pipeline.toString());
    }

    @Test
    void onWindowsWordsAreQuotedOrRefused() {
        assertThat(Snippets.command(still(Path.of("it's (1).jpg")), Pipeline.parse("blur=2,invert"), true))
                .isEqualTo("whirl apply \"it's (1).jpg\" \"it's (1)-whirl.jpg\" \"blur=sigma=2,invert\"");
        for (String name : List.of("%PATH%.jpg", "a&b.jpg", "$(a).jpg")) {
            assertThatThrownBy(() -> Snippets.command(still(Path.of(name)), Pipeline.of(), true))
                    .hasMessageContaining(name)
                    .hasMessageContaining("rename the file");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theJavaForAPictureRunsAndGivesTheStudiosPixels() throws IOException, InterruptedException {
        Path file = Files.copy(Fixtures.PICTURES.resolve("logo.png"), folder.resolve(AWKWARD + "\n.png"));
        Source source = Source.still(file, Pictures.read(file));
        Pipeline pipeline = withLogo(AWKWARD);

        run(Snippets.java(source, pipeline));

        assertThat(Fixtures.pixels(Pictures.read(source.suggestedOutput())))
                .isEqualTo(Fixtures.pixels(pipeline.apply(source.picture())));
        assertThatThrownBy(() -> Snippets.command(source, pipeline, false)).hasMessageContaining("LINE FEED");
    }

    @Test
    void theJavaForAClipRuns() throws IOException, InterruptedException {
        try (Loader loader = new Loader()) {
            Source source = loader.open(Fixtures.greyClip(folder.resolve("in.y4m"), 2));

            run(Snippets.java(source, Pipeline.parse("resize=width=160")));

            assertThat(loader.open(source.suggestedOutput()).clip().width()).isEqualTo(160);
        }
    }

    @Test
    void theJavaForAnAnimationKeepsItsFrames() throws IOException, InterruptedException {
        try (Loader loader = new Loader()) {
            Source source = loader.open(Fixtures.blinkingGif(folder.resolve("in.gif")));

            run(Snippets.java(source, Pipeline.parse("invert")));

            assertThat(loader.open(source.suggestedOutput()).pages()).isEqualTo(2);
        }
    }

    private void run(String program) throws IOException, InterruptedException {
        Fixtures.java(
                folder, Files.writeString(folder.resolve("Job.java"), program).toString());
    }
}
