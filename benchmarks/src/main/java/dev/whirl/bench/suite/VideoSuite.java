package dev.whirl.bench.suite;

import dev.whirl.CrossFade;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.Rect;
import dev.whirl.bench.page.Page;
import dev.whirl.bench.page.Row;
import dev.whirl.bench.page.Table;
import dev.whirl.bench.peer.Commands;
import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Inputs;
import dev.whirl.bench.work.Scene;
import dev.whirl.bench.work.Size;
import dev.whirl.bench.work.Tolerance;
import dev.whirl.video.Clip;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Clips;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSink;
import dev.whirl.video.Ratio;
import dev.whirl.video.VideoOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Clips from file to file on the CPU, beside the ffmpeg command. */
public final class VideoSuite {
    private static final int RATE = 25;
    private static final int SECONDS = 10;
    private static final int FADE_SECONDS = 8;
    private static final Duration CHECKED = Duration.ofSeconds(4);
    private static final String FFMPEG = "ffmpeg";
    private static final String LEAD = "lead on ffmpeg";

    /** Every build of FFmpeg has this encoder, and it is quick enough not to hide the filters. */
    private static final String CODEC = "mpeg4";

    /** Quantiser 3, in FFmpeg's units of 1/118. */
    private static final int QUALITY = 3 * 118;

    private final Setup setup;
    private final Page page;
    private final Size size;
    private final Path out;

    private VideoSuite(Setup setup, Page page) {
        this.setup = setup;
        this.page = page;
        size = setup.sizeOr(Size.FULL_HD);
        out = setup.scratch().resolve("whirl.mp4");
    }

    public static void run(Setup setup, Page page) throws IOException {
        new VideoSuite(setup, page).table();
    }

    private void table() throws IOException {
        Path logo = setup.scratch().resolve("logo.png");
        Pictures.write(new Inputs(size, setup.scratch()).get("logo"), logo);
        String smaller = size.width() / 3 * 2 + ":" + size.height() / 3 * 2;
        Table table = page.table(
                SECONDS * RATE + " frames of " + size,
                "Seconds from start to exit, and megabytes written: H.264 in, and MPEG-4 at quantiser 3 out. The fade joins two such clips over "
                        + FADE_SECONDS + " seconds.",
                List.of(Race.WHIRL, FFMPEG, LEAD, Race.WHIRL + Race.MEGABYTES, FFMPEG + Race.MEGABYTES, Row.PIXELS));
        try {
            page.note(Commands.run(List.of(FFMPEG, "-version")).split(" Copyright", 2)[0]);
        } catch (IOException e) {
            page.note(FFMPEG + " is absent: " + e.getMessage());
        }
        table.add("blur", row -> filter("blur=2", List.of("-vf", "gblur=sigma=2"), row));
        table.add(
                "resize",
                row -> filter("resize=" + smaller, List.of("-vf", "scale=" + smaller + ":flags=bicubic"), row));
        table.add(
                "overlay",
                row -> filter(
                        "overlay=file=" + logo + ":x=8:y=8",
                        List.of("-i", logo, "-filter_complex", "overlay=8:8"),
                        row));
        table.add("fade", this::fade);
    }

    private void filter(String pipeline, List<?> theirs, Row row) throws IOException {
        race(List.of("apply", clip(0), out, pipeline), theirs, row);
        check(
                Pipeline.parse(pipeline)
                        .run(frame(clip(0), CHECKED), Engines.cpu())
                        .picture(),
                row);
    }

    private void fade(Row row) throws IOException {
        int offset = SECONDS - FADE_SECONDS;
        race(
                List.of("transition", clip(0), clip(1), out, "--duration", FADE_SECONDS),
                List.of("-i", clip(1), "-filter_complex", "xfade=duration=" + FADE_SECONDS + ":offset=" + offset),
                row);
        Duration into = CHECKED.minusSeconds(offset);
        CrossFade fade = new CrossFade(frame(clip(0), CHECKED), frame(clip(1), into));
        check(
                fade.frame((double) into.toSeconds() / FADE_SECONDS, Engines.cpu())
                        .picture(),
                row);
    }

    private void race(List<?> ours, List<?> theirs, Row row) throws IOException {
        Race race = new Race(setup, page, row);
        double whirl = race.whirl(
                out,
                Commands.of(
                                ours,
                                "--engine=cpu",
                                "--codec",
                                CODEC,
                                "--encoder-option=flags=+qscale",
                                "--encoder-option=global_quality=" + QUALITY)
                        .toArray());
        Path other = setup.scratch().resolve("ffmpeg.mp4");
        double ffmpeg = race.peer(
                FFMPEG,
                Commands.of(
                        FFMPEG,
                        "-y",
                        "-v",
                        "error",
                        "-i",
                        clip(0),
                        theirs,
                        "-c:v",
                        CODEC,
                        "-flags",
                        "+qscale",
                        "-global_quality",
                        QUALITY,
                        other),
                other);
        row.atLeast(LEAD, ffmpeg / whirl, 1);
    }

    private void check(Picture expected, Row row) throws IOException {
        row.pixels(Difference.between(expected, frame(out, CHECKED)), Tolerance.ON_AVERAGE);
    }

    private static Picture frame(Path file, Duration time) throws IOException {
        try (Clip clip = Clips.open(file)) {
            return clip.frameAt(time);
        }
    }

    /** A pan across a scene, written at first use. */
    private Path clip(int seed) throws IOException {
        Path file = setup.scratch().resolve(seed + ".mp4");
        if (!Files.exists(file)) {
            Format format = Format.of(Layout.YUV420);
            Picture wide = Scene.photo(size.width() + 2 * SECONDS * RATE, size.height(), seed)
                    .convert(format);
            Duration length = Duration.ofSeconds(1).dividedBy(RATE);
            ClipInfo info = ClipInfo.of(size.width(), size.height(), format, Ratio.of(RATE));
            try (FrameSink sink = Clips.create(file, info, VideoOptions.DEFAULT)) {
                for (int i = 0; i < SECONDS * RATE; i++) {
                    Picture view = wide.view(new Rect(2 * i, 0, size.width(), size.height()));
                    try (Frame frame = Frame.of(view, length.multipliedBy(i), length)) {
                        sink.write(frame);
                    }
                }
                sink.finish();
            }
        }
        return file;
    }
}
