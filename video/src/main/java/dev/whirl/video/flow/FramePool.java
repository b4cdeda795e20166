package dev.whirl.video.flow;

import dev.whirl.Format;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.op.Canvas;
import dev.whirl.video.Frame;
import java.lang.foreign.Arena;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;

/** Native pictures of one size and format, used over and over. They are freed once the pool and all its frames are closed. */
public final class FramePool implements AutoCloseable {
    /** Encoders read whole vectors, so they want rows to start on this boundary and as much to spare after a plane. */
    public static final int ALIGNMENT = 32;

    private final int width;
    private final int height;
    private final Format format;
    private final int rowAlignment;
    private final Arena arena = Arena.ofShared();
    private final Users users = new Users(arena::close);
    private final Deque<Picture> free = new ConcurrentLinkedDeque<>();
    private final AtomicBoolean closed = new AtomicBoolean();

    /** A pool whose pitches are multiples of {@code rowAlignment}. */
    public FramePool(int width, int height, Format format, int rowAlignment) {
        this.width = width;
        this.height = height;
        this.format = format;
        this.rowAlignment = rowAlignment;
    }

    /** A frame whose picture the caller fills. */
    public Frame take(Duration time, Duration length) {
        users.add();
        Picture used = free.poll();
        Picture picture = used == null ? allocate() : used;
        return Frame.of(Canvas.of(picture), time, length, () -> {
            free.push(picture);
            users.remove();
        });
    }

    private Picture allocate() {
        List<Plane> planes = new ArrayList<>();
        for (int p = 0; p < format.layout().planes(); p++) {
            long pitch = Math.ceilDiv(format.rowBytes(p, width), rowAlignment) * rowAlignment;
            long bytes = pitch * format.layout().planeHeight(p, height) + ALIGNMENT;
            planes.add(new Plane(arena.allocate(bytes, 2L * ALIGNMENT), (int) pitch));
        }
        return new Picture(width, height, format, planes, Metadata.NONE);
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            users.remove();
        }
    }
}
