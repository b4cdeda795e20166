package dev.whirl.video;

import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Picture;
import dev.whirl.graph.Input;
import dev.whirl.graph.Packed;
import dev.whirl.op.Canvas;
import dev.whirl.video.flow.Users;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A picture and when it shows.
 *
 * <p>Its pixels are usually borrowed from a pool: they are valid until the frame is closed, so {@link Picture#copy} what
 * must last longer. They may also be not computed yet, as a turned or a cross-faded frame is, so that this work joins
 * the graph of whatever is applied next.
 */
public final class Frame implements AutoCloseable {
    private final Canvas canvas;
    private final Duration time;
    private final Duration length;
    private final Users users;
    private final AtomicBoolean closed = new AtomicBoolean();

    private Frame(Canvas canvas, Duration time, Duration length, Users users) {
        this.canvas = canvas;
        this.time = time;
        this.length = length;
        this.users = users;
    }

    /** A frame of a picture that needs no releasing. */
    public static Frame of(Picture picture, Duration time, Duration length) {
        return of(Canvas.of(picture), time, length, () -> {});
    }

    /** A frame that calls {@code release} once it and everything {@linkplain #share shared} from it are closed. */
    public static Frame of(Canvas canvas, Duration time, Duration length, Runnable release) {
        return new Frame(canvas, time, length, new Users(release));
    }

    /** When it appears, from the start of the clip. */
    public Duration time() {
        return time;
    }

    /** How long it shows. */
    public Duration length() {
        return length;
    }

    /** The pixels as the start of a graph. */
    public Canvas canvas() {
        if (closed.get()) {
            throw new IllegalStateException("the frame is closed; copy its picture to keep it");
        }
        return canvas;
    }

    /** The pixels, which must not be modified. Any work that is left is done now, on the CPU. */
    public Picture picture() {
        return picture(canvas.format());
    }

    /** As {@link #picture()}, in a given format. */
    public Picture picture(Format format) {
        Packed graph = canvas().convert(format).packed();
        return graph instanceof Input(Picture ready)
                ? ready
                : Engines.cpu().run(graph).picture();
    }

    /** The same pixels at another time, kept valid until that frame too is closed. */
    public Frame share(Duration newTime, Duration newLength) {
        Frame shared = new Frame(canvas(), newTime, newLength, users);
        users.add();
        return shared;
    }

    /** Gives the pixels back. Closing twice does nothing. */
    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            users.remove();
        }
    }
}
