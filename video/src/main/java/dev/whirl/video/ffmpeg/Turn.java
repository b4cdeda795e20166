package dev.whirl.video.ffmpeg;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;

import dev.whirl.graph.Move;
import dev.whirl.op.Canvas;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.jspecify.annotations.Nullable;

/** The quarter turn or flip that shows a stored frame upright, in the terms of a {@link Move}. */
record Turn(boolean transposed, int stepX, int stepY) {
    static final Turn NONE = new Turn(false, 1, 1);

    /** The turn nearest to the display matrix in a list of side data. */
    static Turn of(@Nullable AVPacketSideData list, int count) {
        return Av.sideData(list, count, AV_PKT_DATA_DISPLAYMATRIX).map(Turn::of).orElse(NONE);
    }

    static Turn of(AVStream stream) {
        return of(stream.codecpar().coded_side_data(), stream.codecpar().nb_coded_side_data());
    }

    /** The matrix (a b u, c d v, x y w) shows stored pixel (p, q) at (ap + cq, bp + dq). */
    private static Turn of(MemorySegment matrix) {
        int[] m = matrix.toArray(JAVA_INT);
        boolean transposed = Math.abs((long) m[1]) > Math.abs((long) m[0]);
        return new Turn(transposed, m[transposed ? 1 : 0] < 0 ? -1 : 1, m[transposed ? 3 : 4] < 0 ? -1 : 1);
    }

    Canvas apply(Canvas stored) {
        if (equals(NONE)) {
            return stored;
        }
        return stored.withStraight(new Move(
                stored.straight(),
                transposed ? stored.height() : stored.width(),
                transposed ? stored.width() : stored.height(),
                transposed,
                stepX > 0 ? 0 : stored.width() - 1,
                stepY > 0 ? 0 : stored.height() - 1,
                stepX,
                stepY,
                Collections.nCopies(stored.layout().channels(), 0f)));
    }
}
