package dev.whirl.video.y4m;

import dev.whirl.YuvMatrix;
import dev.whirl.video.Clip;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Y4M in a regular file, whose frames can be counted and sought. */
public final class Y4mFile implements Clip {
    private final FileChannel channel;
    private final Y4mReader reader;
    private final long first;
    private final long sampleBytes;
    private final long plainFrameBytes;
    /** Whether frames are evenly spaced, as they are unless their lines carry fields. */
    private final boolean even;

    private final long count;

    private Y4mFile(FileChannel channel, Path file, Optional<YuvMatrix> matrix) throws IOException {
        this.channel = channel;
        this.reader = new Y4mReader(channel, file.toString(), matrix);
        ClipInfo header = reader.info();
        this.first = channel.position();
        this.sampleBytes = header.format().bytes(header.width(), header.height());
        this.plainFrameBytes = Y4mHeader.FRAME.length() + 1 + sampleBytes;
        long body = channel.size() - first;
        if (body == 0) {
            throw new IOException(file + " has no frames");
        }
        this.even = body % plainFrameBytes == 0 && skip(1) == 1 && channel.position() == first + plainFrameBytes;
        this.count = even ? body / plainFrameBytes : skip(Long.MAX_VALUE);
        channel.position(first);
    }

    public static Clip open(Path file, Optional<YuvMatrix> matrix) throws IOException {
        FileChannel channel = FileChannel.open(file);
        try {
            return new Y4mFile(channel, file, matrix);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    /** Steps over at most a number of frames from the first, and says how many there were. */
    private long skip(long frames) throws IOException {
        channel.position(first);
        long skipped = 0;
        for (; skipped < frames && reader.startFrame(skipped); skipped++) {
            long end = channel.position() + sampleBytes;
            if (end > channel.size()) {
                throw reader.cutShort(skipped);
            }
            channel.position(end);
        }
        return skipped;
    }

    @Override
    public ClipInfo info() {
        return reader.info().withCount(count);
    }

    @Override
    public @Nullable Frame next() throws IOException {
        return reader.next();
    }

    @Override
    public void seek(Duration time) throws IOException {
        long index = Math.clamp(reader.info().rate().indexAt(time), 0, count - 1);
        if (even) {
            channel.position(first + index * plainFrameBytes);
        } else {
            skip(index);
        }
        reader.movedTo(index);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
