package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FLAG_BACKWARD;
import static org.bytedeco.ffmpeg.global.avformat.av_seek_frame;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_clone;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import dev.whirl.Format;
import dev.whirl.Rect;
import dev.whirl.YuvMatrix;
import dev.whirl.op.Canvas;
import dev.whirl.video.Clip;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import dev.whirl.video.flow.Users;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** Decodes the video of an MP4, MOV, MKV or WebM file. Its frames are the decoder's own memory. */
public final class MovieReader implements Clip {
    /** Decoding on for this long is taken to be quicker than going back to a key frame. */
    private static final Duration NEAR = Duration.ofSeconds(1);

    private final Demuxer input;
    private final AVStream stream;
    private final Decoder decoder;
    private final Rect stored;
    private final Framing framing;
    private final Optional<YuvMatrix> matrix;
    private final Scaler scaler = new Scaler();
    private final Arena arena = Arena.ofShared();
    private final Users users = new Users(arena::close);
    private final Deque<Frame> ahead = new ArrayDeque<>();
    private final ClipInfo info;
    private long expectedTime;
    private boolean closed;

    private MovieReader(Path file, Demuxer input, Optional<YuvMatrix> matrix) throws IOException {
        this.input = input;
        this.matrix = matrix;
        this.stream = input.best(AVMEDIA_TYPE_VIDEO).orElseThrow(() -> new IOException(file + " has no video"));

        this.decoder = new Decoder(input, stream, 0);
        AVFrame first = av_frame_alloc();
        try {
            if (!decoder.next(input, first)) {
                throw new IOException(input.damaged + ": it has no frames");
            }
            this.stored = new Rect(0, 0, first.width(), first.height());
            this.framing = Framing.of(stream, first.width(), first.height());
            this.info = StreamFacts.of(file, input, stream, first, framing, PixelFormats.of(first, matrix));
            ahead.add(adopt(first));
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        } finally {
            av_frame_free(first);
        }
    }

    /** Opens a file, and decodes its first frame to learn what the frames are. */
    public static Clip open(Path file, Optional<YuvMatrix> matrix) throws IOException {
        Demuxer input = Demuxer.open(file);
        try {
            return new MovieReader(file, input, matrix);
        } catch (IOException | RuntimeException e) {
            input.close();
            throw e;
        }
    }

    @Override
    public ClipInfo info() {
        return info;
    }

    @Override
    public synchronized @Nullable Frame next() throws IOException {
        return ahead.isEmpty() ? decode() : ahead.remove();
    }

    private @Nullable Frame decode() throws IOException {
        checkOpen();
        AVFrame decoded = av_frame_alloc();
        try {
            return decoder.next(input, decoded) ? adopt(decoded) : null;
        } finally {
            av_frame_free(decoded);
        }
    }

    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException(input.name() + " is closed");
        }
    }

    /** A frame that holds its own reference to the decoded pixels. */
    private Frame adopt(AVFrame decoded) throws IOException {
        long stamp = decoded.best_effort_timestamp();
        long time = stamp == AV_NOPTS_VALUE ? expectedTime : input.nanos(stamp, stream);
        long length = decoded.duration() > 0
                ? Av.toNanos(decoded.duration(), stream.time_base())
                : info.rate().timeOf(1).toNanos();
        expectedTime = time + length;

        Format format = PixelFormats.of(decoded, matrix);

        scaler.conform(decoded, stored.width(), stored.height(), format);
        Canvas upright =
                framing.apply(PixelFormats.view(decoded, format, arena)).convert(info.format());
        AVFrame reference = av_frame_clone(decoded);
        users.add();
        return Frame.of(upright, Duration.ofNanos(time), Duration.ofNanos(length), () -> {
            av_frame_free(reference);
            users.remove();
        });
    }

    @Override
    public synchronized void seek(Duration time) throws IOException {
        Duration target = time.isNegative() ? Duration.ZERO : time;
        if (!(isAtOrBefore(target) && target.minus(ahead.element().time()).compareTo(NEAR) < 0)) {
            // Containers index by decoding time, so a jump can land after its target; then it is tried further back.
            Duration start = Collections.min(List.of(target, info.duration().orElse(target)));
            Duration back = Duration.ZERO;
            do {
                jump(start.minus(back));
                back = back.plus(back).plus(NEAR);
            } while (!isAtOrBefore(target) && back.compareTo(start.plus(start).plus(NEAR)) <= 0);
        }
        while (lookAhead(2) && ahead.getLast().time().compareTo(target) <= 0) {
            ahead.remove().close();
        }
    }

    private boolean isAtOrBefore(Duration time) throws IOException {
        return lookAhead(1) && ahead.element().time().compareTo(time) <= 0;
    }

    private boolean lookAhead(int frames) throws IOException {
        while (ahead.size() < frames) {
            Frame frame = decode();
            if (frame == null) {
                return false;
            }
            ahead.add(frame);
        }
        return true;
    }

    private void jump(Duration time) throws IOException {
        checkOpen();
        dropAhead();
        long ticks = input.ticks(Math.max(0, time.toNanos()), stream);
        Av.check(
                av_seek_frame(input.context, stream.index(), ticks, AVSEEK_FLAG_BACKWARD),
                "cannot seek in " + input.name());
        decoder.reset();
    }

    private void dropAhead() {
        ahead.forEach(Frame::close);
        ahead.clear();
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            dropAhead();
            users.remove();
            scaler.close();
            decoder.close();
            input.close();
        }
    }
}
