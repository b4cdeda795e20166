package dev.whirl.video;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Y4M, sequences and ordinary pictures work where JavaCPP is not even on the class path. */
final class NoNativesTest {
    @Test
    void onlyMoviesNeedFfmpeg(@TempDir Path folder) throws IOException, InterruptedException {
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> !entry.contains("bytedeco"))
                .collect(Collectors.joining(File.pathSeparator));
        Process process = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-cp",
                        classPath,
                        Program.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        assertThat(printed).contains("FFmpeg's libraries did not load");
        assertThat(TestClips.names(folder)).containsExactly("1.png", "2.png", "a.y4m", "b.y4m");
    }

    static final class Program {
        private Program() {}

        public static void main(String[] args) throws IOException {
            Path folder = Path.of(args[0]);
            TestClips.filter(
                    TestClips.counting(folder.resolve("a.y4m"), 2, TestClips.REPLACE),
                    folder.resolve("%d.png"),
                    "blur=1",
                    TestClips.REPLACE);
            TestClips.filter(folder.resolve("%d.png"), folder.resolve("b.y4m"), "", TestClips.REPLACE);
            assertThat(Clips.isClip(folder.resolve("1.png"))).isFalse();
            assertThat(ImageIO.read(folder.resolve("1.png").toFile())).isNotNull();
            System.out.println(catchThrowable(() -> TestClips.counting(folder.resolve("c.mp4"), 1, TestClips.REPLACE)));
        }
    }
}
