package dev.whirl.op;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.conformance.TestPictures;
import dev.whirl.io.Damage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damaged text is refused as the caller's mistake, or else round-trips and runs. */
class TextDamageTest {
    private static final Picture INPUT = TestPictures.noise(24, 18, Format.of(Layout.RGBA), 7);
    private static final List<String> PIECES = List.of(
            "", "", ",", ":", "=", "'", "\"", "#", " ", "\n", "\r", "-", ".", "e", "0", "1", "7", "auto", "\u00e9",
            "\\", "1e-320", "e5", "+", "999", "\t", "\0");

    private final Random random = Damage.random();
    private int accepted;

    @TempDir
    private Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Examples.writeFiles(folder);
    }

    private void attempt(String what, Callable<Pipeline> reader) {
        List<Pipeline> read = new ArrayList<>();
        Damage.refusal(what, () -> {
                    Pipeline pipeline = reader.call();
                    pipeline.lower(Canvas.of(INPUT));
                    read.add(pipeline);
                })
                .ifPresent(refusal -> assertThat(refusal)
                        .as(what)
                        .isInstanceOfAny(
                                IllegalArgumentException.class, UncheckedIOException.class, IOException.class));
        for (Pipeline pipeline : read) {
            accepted++;
            assertThat(Pipeline.parse(pipeline.toString())).as(what).isEqualTo(pipeline);
            Canvas planned = pipeline.lower(Canvas.of(INPUT));
            if ((long) planned.width() * planned.height() < 100_000) {
                assertThat(pipeline.run(INPUT, Engines.cpu()).picture().format())
                        .as(what)
                        .isEqualTo(planned.format());
            }
        }
    }

    @Test
    void aNumberTooSmallForADoubleRoundTrips() {
        Pipeline pipeline = Pipeline.parse("rotate=-1e-3201");
        assertThat(Pipeline.parse(pipeline.toString())).isEqualTo(pipeline);
    }

    @Test
    void mistypedSteps() {
        List<Declaration> all = Operations.all();
        for (int round = 0; round < Damage.rounds(3000); round++) {
            StringBuilder text =
                    new StringBuilder(all.get(random.nextInt(all.size())).example());
            for (int edit = random.nextInt(3); edit >= 0; edit--) {
                int at = Math.max(random.nextInt(text.length() + 1), random.nextInt(text.length() + 1));
                text.replace(at, at + random.nextInt(2), PIECES.get(random.nextInt(PIECES.size())));
            }
            attempt(text.toString(), () -> Pipeline.of(PipelineText.parse(text.toString(), folder)));
        }
        assertThat(accepted).isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"look.txt", "film.cube"})
    void truncatedAndFlippedFiles(String name) throws IOException {
        Path saved = folder.resolve("look.txt");
        Pipeline.of(PipelineText.parse("blur=1,resize=20,lut=film.cube,overlay=logo.png:opacity=0.5", folder))
                .save(saved);
        byte[] whole = Files.readAllBytes(folder.resolve(name));
        for (int round = 0; round < Damage.rounds(500); round++) {
            Files.write(
                    folder.resolve(name),
                    round % 4 == 0
                            ? Arrays.copyOf(whole, random.nextInt(whole.length))
                            : Damage.flipped(whole, whole.length, random));
            attempt("round " + round, () -> Pipeline.load(saved));
        }
        assertThat(accepted).isBetween(1, Damage.rounds(500) - 1);
    }
}
