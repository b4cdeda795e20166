package dev.whirl.samples.scene;

import static dev.whirl.samples.Fixtures.distance;
import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.samples.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneTest {
    @Test
    void theCheckedInPicturesAreWhatTheRendererDraws(@TempDir Path folder) throws IOException {
        SamplePictures.main(new String[] {folder.toString()});

        for (String name : new String[] {"noisy.jpg", "logo.png"}) {
            Picture checkedIn = Pictures.read(Fixtures.PICTURES.resolve(name));
            assertThat(distance(Pictures.read(folder.resolve(name)), checkedIn))
                    .as(name)
                    .isLessThan(1);
            assertThat(Files.size(Fixtures.PICTURES.resolve(name))).isLessThan(250_000);
        }
    }
}
