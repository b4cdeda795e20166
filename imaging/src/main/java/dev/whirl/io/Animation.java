package dev.whirl.io;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.awt.Images;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds whole frames from the patches that GIF, WebP and PNG animations store. */
final class Animation implements Decoder {
    /** What happens to a patch's rectangle once its frame has shown. */
    enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }

    /**
     * One stored frame.
     *
     * @param blend whether it is laid over the frame before, or replaces its rectangle
     */
    record Patch(int x, int y, boolean blend, Disposal disposal, Duration delay) {}

    private final Rect bounds;
    private final List<Patch> patches;
    private final int plays;
    private final Header header;
    private final Painter painter;
    private @Nullable Picture screen;
    private int next;

    Animation(int width, int height, List<Patch> patches, int plays, Header header, Painter painter)
            throws IOException {
        if (patches.isEmpty()) {
            throw new IOException("it has no frames");
        }
        this.bounds = new Rect(0, 0, width, height);
        this.patches = patches;
        this.plays = plays;
        this.header = header;
        this.painter = painter;
    }

    @Override
    public long pixels() {
        return bounds.area();
    }

    @Override
    public int count() {
        return patches.size();
    }

    @Override
    public int plays() {
        return plays;
    }

    @Override
    public Frame read(int index) throws IOException {
        Picture shown;
        do {
            shown = draw(patches.get(next), painter.paint(next));
        } while (next++ < index);
        return new Frame(header.finish(shown), patches.get(index).delay());
    }

    private Picture draw(Patch patch, Picture pixels) throws IOException {
        Rect placed = pixels.bounds().moved(patch.x(), patch.y());
        if (patches.size() == 1 && placed.equals(bounds)) {
            return pixels;
        }
        Rect part = placed.intersection(bounds);
        if (patch.x() < 0 || patch.y() < 0 || part.isEmpty()) {
            throw new IOException("frame " + (next + 1) + " lies outside the picture");
        }
        Format format = Format.of(Layout.RGBA, pixels.format().depth() == Depth.U8 ? Depth.U8 : Depth.U16);
        Picture before = screen != null ? screen : Picture.allocate(bounds.width(), bounds.height(), format);
        Canvas top = Canvas.of(pixels.view(part.moved(-patch.x(), -patch.y()))).convert(format);
        if (patch.blend() && pixels.layout().hasAlpha()) {
            Canvas under = Canvas.of(before.view(part));
            top = under.withPremultiplied(
                    new Point(under.premultiplied(), top.premultiplied(), List.of(new Step.Over())));
        }
        Picture shown = before.copy();
        Images.compute(top).copyTo(shown.view(part));
        switch (patch.disposal()) {
            case KEEP -> shown.view(part).copyTo(before.view(part));
            case CLEAR -> Picture.allocate(part.width(), part.height(), format).copyTo(before.view(part));
            case RESTORE -> {}
        }
        screen = before;
        return shown.with(pixels.metadata());
    }
}
