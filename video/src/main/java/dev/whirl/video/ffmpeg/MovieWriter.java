package dev.whirl.video.ffmpeg;

import dev.whirl.Format;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSink;
import dev.whirl.video.Soundtrack;
import dev.whirl.video.VideoOptions;
import dev.whirl.video.flow.Container;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Writes an MP4, MOV, MKV or WebM file: the frames that it is given, and their {@link Soundtrack}. */
public final class MovieWriter implements FrameSink {
    private final Muxer muxer;
    private final VideoEncoder video;
    private final List<Track> tracks = new ArrayList<>();
    private final List<String> omissions = new ArrayList<>();
    private boolean finished;
    private boolean closed;

    private MovieWriter(Muxer muxer, VideoEncoder video) {
        this.muxer = muxer;
        this.video = video;
    }

    /** Starts a file that messages call {@code name}. */
    public static FrameSink open(Path file, String name, Container container, ClipInfo info, VideoOptions options)
            throws IOException {
        Muxer muxer = new Muxer(file, name, container);
        MovieWriter writer = null;
        try {
            writer = new MovieWriter(muxer, VideoEncoder.open(muxer, info, options));
            writer.add(info);
            muxer.start();
            return writer;
        } catch (IOException | RuntimeException e) {
            if (writer == null) {
                muxer.close();
            } else {
                writer.close();
            }
            throw e;
        }
    }

    private void add(ClipInfo info) throws IOException {
        if (info.sound() instanceof Soundtrack.Copied copied) {
            CopiedTracks copies = new CopiedTracks(copied.file(), muxer);
            tracks.add(copies);
            omissions.addAll(copies.addStreams());
        } else if (info.sound().audible()) {
            tracks.add(EncodedSound.mixed(muxer, info.sound(), info.duration().orElse(Duration.ZERO)));
        }
    }

    @Override
    public Format formatFor(Format offered) {
        return video.format();
    }

    @Override
    public void write(Frame frame) throws IOException {
        writeTracks(frame.time().toNanos());
        video.write(frame);
    }

    private void writeTracks(long nanos) throws IOException {
        if (finished || closed) {
            throw new IllegalStateException("the clip is finished or closed");
        }
        for (Track track : tracks) {
            track.writeUpTo(nanos);
        }
    }

    @Override
    public List<String> omissions() {
        return List.copyOf(omissions);
    }

    @Override
    public void finish() throws IOException {
        writeTracks(Long.MAX_VALUE);
        finished = true;
        video.finish();
        muxer.finish();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            tracks.forEach(Track::close);
            video.close();
            muxer.close();
        }
    }

    @Override
    public String toString() {
        return video.toString();
    }
}
