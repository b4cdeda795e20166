package dev.whirl.op.tone;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Range;
import dev.whirl.YuvMatrix;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;

/** A change of {@link Format}. Alpha that the new layout lacks is flattened on white. */
@Op(
        name = "format",
        help =
                "Converts to another layout, depth, YUV matrix or range. What is not named stays; new YUV is BT.709, limited range.",
        example = "format=yuv420:matrix=bt601")
public record Convert(
        @Param(help = "The channels, and their order in memory.", byDefault = "same")
        NewLayout layout,

        @Param(help = "The bits of each sample.", byDefault = "same")
        NewDepth depth,

        @Param(help = "The matrix of a YUV result.", byDefault = "same")
        NewMatrix matrix,

        @Param(help = "The range of a YUV or grey result.", byDefault = "same")
        NewRange range)
        implements Operation {

    /** A {@link Layout}, or the picture's own. */
    public enum NewLayout {
        SAME,
        GRAY,
        GRAY_ALPHA,
        RGB,
        BGR,
        RGBA,
        BGRA,
        ABGR,
        RGBX,
        BGRX,
        YUV444,
        YUV422,
        YUV420,
        NV12
    }

    /** A {@link Depth}, or the picture's own. */
    public enum NewDepth {
        SAME,
        U8,
        U9,
        U10,
        U12,
        U14,
        U16,
        F32
    }

    /** A {@link YuvMatrix}, or the picture's own. */
    public enum NewMatrix {
        SAME,
        BT601,
        BT709,
        BT2020
    }

    /** A {@link Range}, or the picture's own. */
    public enum NewRange {
        SAME,
        FULL,
        LIMITED
    }

    public Convert {
        Declaration.check(Convert.class, layout, depth, matrix, range);
    }

    /** To exactly this format. */
    public Convert(Format format) {
        this(
                NewLayout.valueOf(format.layout().name()),
                NewDepth.valueOf(format.depth().name()),
                format.layout().isYuv() ? NewMatrix.valueOf(format.matrix().name()) : NewMatrix.SAME,
                NewRange.valueOf(format.range().name()));
    }

    @Override
    public Canvas lower(Canvas in) {
        Format base = in.format().with(chosen(layout, in.layout()));
        Range wanted = chosen(range, base.range());
        Format target = new Format(base.layout(), chosen(depth, base.depth()), chosen(matrix, base.matrix()), wanted);
        if (target.range() != wanted
                || (matrix != NewMatrix.SAME && !target.layout().isYuv())) {
            throw new IllegalArgumentException("format: matrix and range describe the result, and " + target
                    + " has no choice of them; name a YUV layout too");
        }
        Canvas out = in.convert(target);
        // Chroma is only subsampled where it is stored.
        return target.layout().isSubsampled() ? Canvas.of(out.packed()) : out;
    }

    private static <T extends Enum<T>> T chosen(Enum<?> choice, T own) {
        return choice.name().equals("SAME") ? own : Enum.valueOf(own.getDeclaringClass(), choice.name());
    }
}
