package dev.whirl.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.YuvMatrix;
import dev.whirl.video.Clip;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Clips;
import dev.whirl.video.Ratio;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code apply} on clips, and {@code transition}. */
final class ClipCommandsTest extends CommandFixture {
    private static final String HEADER = "YUV4MPEG2 W16 H16 F25:1 Ip A1:1 C420jpeg XCOLORRANGE=LIMITED\n";

    private static String y4m(int frames, char luma) {
        return HEADER + ("FRAME\n" + String.valueOf(luma).repeat(256) + "d".repeat(128)).repeat(frames);
    }

    private String clip(String name, int frames, char luma) throws IOException {
        return Files.writeString(folder.resolve(name), y4m(frames, luma)).toString();
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private Process start(String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command).start();
    }

    private ClipInfo info(String name) throws IOException {
        try (Clip clip = Clips.open(folder.resolve(name))) {
            return clip.info();
        }
    }

    @Test
    void optionsReachTheClip() throws IOException {
        String in = clip("in.y4m", 10, 'A');
        assertThat(whirl(
                        "apply",
                        in,
                        file("out.mp4"),
                        "resize=32:16",
                        "--codec",
                        "vp9",
                        "--video-quality",
                        "50",
                        "--encoder-option",
                        "g=2",
                        "--rate",
                        "50",
                        "--matrix",
                        "bt2020",
                        "-v"))
                .isZero();
        ClipInfo info = info("out.mp4");
        assertThat(List.of(info.width(), info.rate(), info.format().matrix()))
                .containsExactly(32, Ratio.of(50), YuvMatrix.BT2020);
        assertThat(err.toString()).contains("20 frames as libvpx-vp9");
        assertThat(whirl("apply", in, file("out.mp4"))).isEqualTo(1);
        assertThat(whirl("apply", in, file("out.mp4"), "--force")).isZero();
    }

    @Test
    void transitionJoins() throws IOException {
        assertThat(whirl(
                        "transition",
                        clip("a.y4m", 10, 'A'),
                        clip("b.y4m", 10, 'B'),
                        file("out.y4m"),
                        "--style",
                        "wipeleft",
                        "--duration",
                        "0.08"))
                .isZero();
        assertThat(folder.resolve("out.y4m"))
                .content()
                .startsWith(y4m(9, 'A') + "FRAME\nAAAAAAAABBBBBBBB")
                .endsWith(y4m(8, 'B').substring(HEADER.length()));
        assertThat(info("out.y4m").frames()).hasValue(18);
    }

    @ParameterizedTest
    @CsvSource({
        "--style,swirl,swirl",
        "--duration,0,longer than 0",
        "--duration,NaN,--duration must be",
        "--duration,9,make it shorter",
        "--rate,fast,not a rate",
        "--video-quality,0,from 1 to 100"
    })
    void mistakesAreUsageErrors(String option, String value, String message) throws IOException {
        String in = clip("in.y4m", 30, 'A');
        assertThat(whirl("transition", in, in, file("out.y4m"), option, value)).isEqualTo(2);
        assertThat(err.toString()).contains(message).hasLineCount(1);
        assertThat(folder.resolve("out.y4m")).doesNotExist();
    }

    @Test
    @Timeout(60)
    void y4mFlowsThroughPipes() throws IOException, InterruptedException {
        Process whirl = start("apply", "-", "-", "blur=1");
        try (OutputStream in = whirl.getOutputStream()) {
            in.write(y4m(5, 'A').getBytes(US_ASCII));
        }
        assertThat(whirl.getInputStream()).hasContent(y4m(5, 'A'));
        assertThat(whirl.waitFor()).isZero();
    }

    @Test
    @Timeout(60)
    void aClosedPipeIsAFailureOfOneLine() throws IOException, InterruptedException {
        Process whirl = start("apply", clip("in.y4m", 1000, 'A'), "-");
        whirl.getInputStream().close();
        assertThat(new String(whirl.getErrorStream().readAllBytes(), UTF_8))
                .startsWith("whirl: cannot write the output")
                .hasLineCount(1);
        assertThat(whirl.waitFor()).isEqualTo(1);
    }

    @Test
    @Timeout(60)
    void aSignalLeavesNoOutput() throws IOException, InterruptedException {
        Process whirl = start("apply", "-", file("out.mp4"));
        whirl.getOutputStream().write(y4m(5, 'A').getBytes(US_ASCII));
        whirl.getOutputStream().flush();
        while (folder.toFile().list().length == 0) {
            assertThat(whirl.waitFor(10, TimeUnit.MILLISECONDS)).isFalse();
        }
        whirl.toHandle().destroy();
        assertThat(whirl.waitFor()).isNotZero();
        assertThat(folder).isEmptyDirectory();
    }
}
