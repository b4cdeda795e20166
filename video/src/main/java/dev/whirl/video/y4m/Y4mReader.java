package dev.whirl.video.y4m;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.YuvMatrix;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSource;
import dev.whirl.video.flow.FramePool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads Y4M from start to end, each plane straight into pooled memory. */
public final class Y4mReader implements FrameSource {
    private static final int LONGEST_LINE = 1024;

    private final ReadableByteChannel in;
    private final String name;
    private final ClipInfo info;
    private final FramePool pool;
    private long index;

    /**
     * Reads the header. Closing the reader closes the channel.
     *
     * @param name what messages call the input
     */
    public Y4mReader(ReadableByteChannel in, String name, Optional<YuvMatrix> matrix) throws IOException {
        this.in = in;
        this.name = name;
        String header = line(Y4mHeader.MAGIC, "is not Y4M; make it with ffmpeg -f yuv4mpegpipe");
        if (header == null) {
            throw new IOException(name + " is empty");
        }
        try {
            this.info = Y4mHeader.parse(header, matrix);
        } catch (IllegalArgumentException e) {
            throw new IOException(name + " has a Y4M header that cannot be used: " + e.getMessage(), e);
        }
        this.pool = new FramePool(info.width(), info.height(), info.format(), 1);
    }

    @Override
    public ClipInfo info() {
        return info;
    }

    @Override
    public @Nullable Frame next() throws IOException {
        if (!startFrame(index)) {
            return null;
        }
        try (Frame frame = pool.take(info.rate().timeOf(index), info.rate().timeOf(1))) {
            Picture picture = frame.picture();
            for (int p = 0; p < picture.planes().size(); p++) {
                Plane plane = picture.plane(p);
                long bytes = plane.row(picture.layout().planeHeight(p, picture.height()));
                if (!fill(plane.bytes().asSlice(0, bytes).asByteBuffer())) {
                    throw cutShort(index);
                }
            }
            index++;
            return frame.share(frame.time(), frame.length());
        }
    }

    /** Reads the line before a frame's samples; false at the end of the stream. */
    boolean startFrame(long frame) throws IOException {
        return line(Y4mHeader.FRAME, "is damaged: frame " + (frame + 1) + " is not where its header implies") != null;
    }

    /** Says which frame the channel has been moved to. */
    void movedTo(long frame) {
        index = frame;
    }

    IOException cutShort(long frame) {
        return new IOException(name + " is cut short in frame " + (frame + 1) + "; get a complete copy");
    }

    /** Reads a line that must start with a word, and not a byte more; null at the end of the stream. */
    private @Nullable String line(String word, String complaint) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(LONGEST_LINE).limit(word.length() + 1);
        boolean more = fill(bytes);
        if (bytes.position() == 0) {
            return null;
        }
        String start = new String(bytes.array(), 0, Math.min(bytes.position(), word.length()), ISO_8859_1);
        boolean expected = word.startsWith(start);
        while (expected && more && bytes.get(bytes.position() - 1) != '\n') {
            expected = bytes.position() < LONGEST_LINE;
            more = expected && fill(bytes.limit(bytes.position() + 1));
        }
        if (!expected) {
            throw new IOException(name + " " + complaint);
        }
        if (!more) {
            throw new IOException(name + " is cut short; get a complete copy");
        }
        return new String(bytes.array(), 0, bytes.position() - 1, ISO_8859_1);
    }

    private boolean fill(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            if (in.read(bytes) < 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        pool.close();
        in.close();
    }
}
