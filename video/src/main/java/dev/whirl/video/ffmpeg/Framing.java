package dev.whirl.video.ffmpeg;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_FRAME_CROPPING;

import dev.whirl.Picture;
import dev.whirl.Rect;
import dev.whirl.graph.Move;
import dev.whirl.op.Canvas;
import java.util.Collections;
import org.bytedeco.ffmpeg.avformat.AVStream;

/**
 * How a stored frame is shown: margins cut off, then a quarter turn or flip, in the terms of a {@link Move}.
 *
 * @param shown the part of the stored frame that is shown
 */
record Framing(Rect shown, boolean transposed, int stepX, int stepY) {
    /** The framing that a stream asks for its frames, which have a given size. */
    static Framing of(AVStream stream, int width, int height) {

        Rect whole = new Rect(0, 0, width, height);
        Rect shown = Av.sideData(stream, AV_PKT_DATA_FRAME_CROPPING)
                .map(margins -> margins.toArray(JAVA_INT)) // Top, bottom, left and right.
                .filter(m ->
                        (m[0] | m[1] | m[2] | m[3]) >= 0 && (long) m[0] + m[1] < height && (long) m[2] + m[3] < width)
                .map(m -> Rect.between(m[2], m[0], width - m[3], height - m[1]))
                .orElse(whole);
        // The display matrix shows stored (p, q) at (m0·p + m3·q, m1·p + m4·q); the nearest quarter turn or flip is
        // taken.
        int[] m = Av.sideData(stream, AV_PKT_DATA_DISPLAYMATRIX)
                .map(matrix -> matrix.toArray(JAVA_INT))
                .orElse(new int[9]);
        boolean transposed = Math.abs((long) m[1]) > Math.abs((long) m[0]);
        return new Framing(shown, transposed, m[transposed ? 1 : 0] < 0 ? -1 : 1, m[transposed ? 3 : 4] < 0 ? -1 : 1);
    }

    int width() {
        return transposed ? shown.height() : shown.width();
    }

    int height() {
        return transposed ? shown.width() : shown.height();
    }

    Canvas apply(Picture stored) {
        Canvas canvas = Canvas.of(stored);
        if (equals(new Framing(stored.bounds(), false, 1, 1))) {
            return canvas;
        }
        return canvas.withStraight(new Move(
                canvas.straight(),
                width(),
                height(),
                transposed,
                stepX > 0 ? shown.x() : shown.right() - 1,
                stepY > 0 ? shown.y() : shown.bottom() - 1,
                stepX,
                stepY,
                Collections.nCopies(stored.layout().channels(), 0f)));
    }
}
