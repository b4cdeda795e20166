package dev.whirl.video;

import static dev.whirl.video.TestClips.REPLACE;
import static dev.whirl.video.TestClips.counting;
import static dev.whirl.video.TestClips.flat;
import static dev.whirl.video.TestClips.names;
import static dev.whirl.video.TestClips.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Pictures;
import dev.whirl.video.TestClips.Shot;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SequenceTest {
    @TempDir
    Path folder;

    private void put(String name, int width, int level) throws IOException {
        Pictures.write(flat(width, 16, Format.of(Layout.RGB), level, level, level), folder.resolve(name));
    }

    @Test
    void picturesAreReadInOrderOfNumberAcrossGaps() throws IOException {
        put("f10.png", 16, 3);
        put("f7.png", 16, 1);
        put("f9.png", 16, 2);
        put("g8.png", 16, 9);
        List<Shot> shots = read(Clips.open(folder.resolve("f%d.png"), REPLACE.withRate(Ratio.of(10))));
        assertThat(shots).extracting(shot -> shot.picture().sample(0, 0, 0)).containsExactly(1.0, 2.0, 3.0);
        assertThat(shots.getLast().time()).hasMillis(200);
    }

    @Test
    void framesAreWrittenFromOneAndAllOrNone() throws IOException {
        put("f003.png", 16, 1);
        assertThatThrownBy(() -> counting(folder.resolve("f%03d.png"), 3, VideoOptions.DEFAULT))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(names(folder)).containsExactly("f003.png");
        counting(folder.resolve("f%03d.png"), 3, REPLACE);
        assertThat(names(folder)).containsExactly("f001.png", "f002.png", "f003.png");
    }

    @Test
    void aPictureWithAPercentSignIsAPicture() throws IOException {
        put("100%done.png", 16, 1);
        assertThat(Clips.isClip(folder.resolve("100%done.png"))).isFalse();
    }

    @Test
    void mismatchesAreNamed() throws IOException {
        assertThatThrownBy(() -> Clips.open(folder.resolve("%d.png"))).hasMessageContaining("no file matches");
        put("1.png", 16, 1);
        put("2.png", 18, 1);
        assertThatThrownBy(() -> read(folder.resolve("%d.png"))).hasMessageContaining("2.png is 18x16");
    }
}
