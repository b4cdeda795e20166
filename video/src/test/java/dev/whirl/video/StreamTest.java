package dev.whirl.video;

import static dev.whirl.video.TestClips.REPLACE;
import static dev.whirl.video.TestClips.YUV;
import static dev.whirl.video.TestClips.counting;
import static dev.whirl.video.TestClips.info;
import static dev.whirl.video.TestClips.names;
import static dev.whirl.video.TestClips.numberOf;
import static dev.whirl.video.TestClips.numbers;
import static dev.whirl.video.TestClips.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.whirl.Engine;
import dev.whirl.Engines;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.WhirlException;
import dev.whirl.op.Canvas;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
final class StreamTest {
    private static final Pipeline BLUR = Pipeline.parse("blur=1");

    @TempDir
    Path folder;

    private final AtomicInteger open = new AtomicInteger();
    private final AtomicInteger mostOpen = new AtomicInteger();

    /** Numbered frames, over and over, that count how many of them are open. */
    private FrameSource source(int frames) {
        List<Picture> pictures =
                IntStream.range(0, 50).mapToObj(TestClips::numbered).toList();
        return new FrameSource() {
            private int index;

            @Override
            public ClipInfo info() {
                return ClipInfo.of(64, 48, YUV, Ratio.of(25)).withCount(frames);
            }

            @Override
            public Frame next() {
                if (index == frames) {
                    return null;
                }
                mostOpen.accumulateAndGet(open.incrementAndGet(), Math::max);
                return Frame.of(
                        Canvas.of(pictures.get(index % 50)),
                        info().rate().timeOf(index++),
                        Duration.ofMillis(40),
                        open::decrementAndGet);
            }
        };
    }

    @Test
    void tenThousandFramesComeInOrderFromAFewBuffers() throws IOException {
        List<Integer> numbers = new ArrayList<>();
        Set<Long> buffers = new HashSet<>();
        AtomicLong heard = new AtomicLong();
        FrameSink sink = frame -> {
            numbers.add(numberOf(frame.picture()));
            buffers.add(frame.picture().plane(0).bytes().address());
        };
        Clips.stream(
                source(10_000),
                BLUR,
                Engines.cpu(),
                sink,
                (frames, expected) -> heard.set(frames + expected.orElseThrow()));
        assertThat(numbers)
                .isEqualTo(IntStream.range(0, 10_000).mapToObj(i -> i % 50).toList());
        assertThat(buffers).hasSizeLessThanOrEqualTo(5);
        assertThat(mostOpen).hasValueLessThanOrEqualTo(5);
        assertThat(open).hasValue(0);
        assertThat(heard).hasValue(20_000);
    }

    @Test
    void threeFramesAreComputedAtOnce() throws IOException {
        Phaser together = new Phaser(3);
        Engine meeting = (graph, target) -> {
            together.arriveAndAwaitAdvance();
            return Engines.cpu().run(graph, target);
        };
        assertThat(Clips.stream(source(9), BLUR, meeting, _ -> {}, ProgressListener.NONE)
                        .frames())
                .isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.mp4", "a.y4m", "%d.png"})
    void anInterruptStopsTheWorkAndLeavesNothing(String name) {
        ProgressListener interrupting = (frames, _) -> {
            if (frames == 20) {
                Thread.currentThread().interrupt();
            }
        };
        Throwable thrown = catchThrowable(() -> Clips.filter(
                source(Integer.MAX_VALUE), folder.resolve(name), BLUR, Engines.cpu(), REPLACE, interrupting));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
        assertThat(open).hasValue(0);
    }

    @Test
    void aFailingEngineLeavesTheOldFile() throws IOException {
        Path out = Files.writeString(folder.resolve("a.mkv"), "old");
        AtomicInteger runs = new AtomicInteger();
        Engine failing = (graph, target) -> {
            if (runs.incrementAndGet() > 20) {
                throw new WhirlException("the device is gone");
            }
            return Engines.cpu().run(graph, target);
        };
        assertThatThrownBy(() -> Clips.filter(source(100), out, BLUR, failing, REPLACE, ProgressListener.NONE))
                .hasMessage("the device is gone");
        assertThat(out).hasContent("old");
        assertThat(names(folder)).containsExactly("a.mkv");
        assertThat(open).hasValue(0);
    }

    @Test
    void aClosedPipeIsNamed() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        FrameSource source = source(100);
        try (FrameSink sink = Clips.writeY4m(closed, source.info(), REPLACE)) {
            assertThatThrownBy(() -> Clips.stream(source, BLUR, Engines.cpu(), sink, ProgressListener.NONE))
                    .hasMessage("cannot write the output: Stream closed");
        }
        assertThat(open).hasValue(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.mp4", "a.y4m"})
    void framesOutliveTheirClipButNotTheirOwnClosing(String name) throws IOException {
        Frame frame;
        try (Clip clip = Clips.open(counting(folder.resolve(name), 5, REPLACE))) {
            clip.seek(Duration.ofMillis(120));
            frame = clip.next();
        }
        Picture picture = frame.picture();
        assertThat(numberOf(picture)).isEqualTo(3);
        frame.close();
        assertThatThrownBy(() -> numberOf(picture)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aSteadyRateDropsAndRepeats() throws IOException {
        assertThat(numbers(read(Clips.steady(source(6), Ratio.parse("12.5"))))).containsExactly(0, 2, 4);
        assertThat(numbers(read(Clips.steady(source(3), Ratio.of(50))))).containsExactly(0, 0, 1, 1, 2, 2);
        assertThat(open).hasValue(0);
    }

    @Test
    void timesAndIndexesAreInverses() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            Ratio rate = new Ratio(1 + random.nextInt(120_000), 1 + random.nextInt(1001));
            int index = random.nextInt(1_000_000);
            assertThat(rate.indexAt(rate.timeOf(index))).isEqualTo(index);
            assertThat(rate.indexAt(rate.timeOf(index).minusNanos(1))).isEqualTo(index - 1);
            assertThat(Ratio.parse(rate.toString())).isEqualTo(rate);
        }
    }
}
