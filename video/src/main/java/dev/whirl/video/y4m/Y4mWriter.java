package dev.whirl.video.y4m;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.whirl.Format;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.YuvMatrix;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSink;
import dev.whirl.video.flow.FramePool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.WritableByteChannel;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes frames as Y4M, one after another whatever their times. */
public final class Y4mWriter implements FrameSink {
    private final WritableByteChannel out;
    private final String name;
    private final ClipInfo info;
    private final FramePool unpadded;
    private String beforeFrame;

    /**
     * Closing the writer closes the channel.
     *
     * @param name what messages call the output
     */
    public Y4mWriter(WritableByteChannel out, String name, ClipInfo clip, Optional<YuvMatrix> matrix) {
        this.out = out;
        this.name = name;
        this.info = clip.withFrames(clip.width(), clip.height(), Y4mHeader.storable(clip, matrix));
        this.unpadded = new FramePool(info.width(), info.height(), info.format(), 1);
        this.beforeFrame = Y4mHeader.format(info);
    }

    @Override
    public Format formatFor(Format offered) {
        return info.format();
    }

    @Override
    public void write(Frame frame) throws IOException {
        Picture picture = frame.picture(info.format());
        picture.require(info.width(), info.height(), info.format());
        send(US_ASCII.encode(beforeFrame + Y4mHeader.FRAME + "\n"));
        beforeFrame = "";
        if (isNativeAndUnpadded(picture)) {
            send(picture);
        } else {
            try (Frame copy = unpadded.take(frame.time(), frame.length())) {
                picture.copyTo(copy.picture());
                send(copy.picture());
            }
        }
    }

    private static boolean isNativeAndUnpadded(Picture picture) {
        return IntStream.range(0, picture.planes().size())
                .allMatch(p -> picture.plane(p).bytes().isNative()
                        && picture.plane(p).pitch() == picture.format().rowBytes(p, picture.width()));
    }

    private void send(Picture picture) throws IOException {
        for (int p = 0; p < picture.planes().size(); p++) {
            Plane plane = picture.plane(p);
            send(plane.bytes()
                    .asSlice(0, plane.row(picture.layout().planeHeight(p, picture.height())))
                    .asByteBuffer());
        }
    }

    private void send(ByteBuffer bytes) throws IOException {
        try {
            while (bytes.hasRemaining()) {
                out.write(bytes);
            }
        } catch (ClosedByInterruptException e) {
            throw e;
        } catch (IOException e) {
            throw new IOException("cannot write " + name + ": " + e.getMessage(), e);
        }
    }

    @Override
    public List<String> omissions() {
        return info.sound().audible() ? List.of("the sound was left out: Y4M cannot hold it") : List.of();
    }

    @Override
    public void finish() throws IOException {
        send(US_ASCII.encode(beforeFrame));
        out.close();
    }

    @Override
    public void close() throws IOException {
        unpadded.close();
        out.close();
    }

    @Override
    public String toString() {
        return "Y4M " + info.format();
    }
}
