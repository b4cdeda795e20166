package dev.whirl.samples.examples;

import static dev.whirl.samples.Fixtures.distance;
import static dev.whirl.samples.Fixtures.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Rect;
import dev.whirl.samples.Fixtures;
import dev.whirl.samples.scene.Scene;
import dev.whirl.video.Clip;
import dev.whirl.video.Clips;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
    private static final Path NOISY = Fixtures.PICTURES.resolve("noisy.jpg");
    private static final Path LOGO = Fixtures.PICTURES.resolve("logo.png");

    @TempDir
    Path folder;

    private static String[] arguments(Path... files) {
        return Arrays.stream(files).map(Path::toString).toArray(String[]::new);
    }

    @Test
    void denoiseBringsThePhotoCloserToTheCleanScene() throws IOException {
        Path out = folder.resolve("clean.png");
        Picture noisy = Picture.of(Scene.noisy(480));
        Pictures.write(noisy, folder.resolve("noisy.png"));
        Denoise.main(arguments(folder.resolve("noisy.png"), out));

        Picture clean = Picture.of(Scene.clean(480));
        assertThat(distance(Pictures.read(out), clean)).isLessThan(distance(noisy, clean) / 2);
    }

    @Test
    void thumbnailsShrinkWhatIsLargeAndSkipWhatIsBroken() throws IOException {
        Path in = Files.createDirectory(folder.resolve("in"));
        Files.copy(NOISY, in.resolve("a photo.JPG"));
        Files.copy(LOGO, in.resolve("logo.png"));
        Files.writeString(in.resolve("broken.png"), "not a picture");
        Path out = folder.resolve("out");
        Thumbnails.main(arguments(in, out));

        assertThat(out.toFile().list()).containsExactlyInAnyOrder("a photo.JPG", "logo.png");
        assertThat(Pictures.read(out.resolve("a photo.JPG")).bounds()).isEqualTo(new Rect(0, 0, 320, 180));
        assertThat(Pictures.read(out.resolve("logo.png")).bounds()).isEqualTo(new Rect(0, 0, 96, 96));
        assertThatThrownBy(() -> Thumbnails.main(arguments(in, in))).isInstanceOf(FileAlreadyExistsException.class);
    }

    @Test
    void watermarkChangesOnlyTheCorner() throws IOException {
        Path out = folder.resolve("marked.y4m");
        Watermark.main(arguments(Fixtures.greyClip(folder.resolve("in.y4m"), 3), LOGO, out));

        try (Clip clip = Clips.open(out)) {
            assertThat(clip.info().expectedFrames()).hasValue(3);
            Picture last = clip.frameAt(Duration.ofMillis(200));
            assertThat(distance(last.view(new Rect(0, 0, 200, 180)), flat(200, 180, 0x323232)))
                    .isLessThan(1.5);
            assertThat(distance(last.view(new Rect(208, 68, 96, 96)), flat(96, 96, 0x323232)))
                    .isGreaterThan(40);
        }
    }

    @Test
    void theCursorMovesAndLeavesNoTrail() throws IOException {
        Path out = folder.resolve("cursor.y4m");
        Nv12Cursor.main(arguments(LOGO, out));

        try (Clip clip = Clips.open(out)) {
            Picture first = clip.frameAt(Duration.ZERO);
            Picture middle = clip.frameAt(Duration.ofMillis(510));
            for (Rect cursor : new Rect[] {new Rect(0, 0, 96, 96), new Rect(320, 180, 96, 96)}) {
                assertThat(distance(first.view(cursor), middle.view(cursor))).isGreaterThan(30);
            }
            Rect passed = new Rect(100, 60, 200, 110);
            assertThat(distance(first.view(passed), middle.view(passed))).isZero();
        }
    }

    @Test
    void duotoneMapsBlackAndWhiteToItsInks() throws IOException {
        Picture ends = flat(2, 1, 0);
        flat(1, 1, 0xffffff).copyTo(ends.view(new Rect(1, 0, 1, 1)));
        Pictures.write(ends, folder.resolve("in.png"));
        Duotone.main(arguments(folder.resolve("in.png"), folder.resolve("out.png")));

        assertThat(Fixtures.pixels(Pictures.read(folder.resolve("out.png")))).containsExactly(0xff1d2f6f, 0xffffc978);
    }

    @Test
    void duotoneIsKnownToPipelineTextOnceItsProviderIsListed() throws IOException, InterruptedException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve("dev.whirl.op.OperationProvider"), Duotone.Provider.class.getName());
        Path program = Files.writeString(
                folder.resolve("Parse.java"),
                "void main() { IO.println(dev.whirl.Pipeline.parse(\"duotone=blue\")); }");

        assertThat(Fixtures.java(folder, program.toString())).contains("duotone=shadows=#0000ff");
    }
}
