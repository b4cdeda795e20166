package dev.whirl.op.composite;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Range;
import dev.whirl.Rgba;
import dev.whirl.YuvMatrix;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.Param;
import dev.whirl.op.shared.Colors;

/** Transparency by the distance from a colour in BT.601's full-range Cb-Cr plane, so that shade matters little. */
@Op(
        name = "chromakey",
        help = "Makes a colour transparent, as for a green screen. The result has alpha, so YUV becomes RGBA.",
        example = "chromakey=green")
public record ChromaKey(
        @Param(
                help = "The colour to remove. Only its chroma counts, so any grey matches every grey.",
                byDefault = "green")
        Rgba color,

        @Param(
                help = "The distance in chroma, in levels, up to which pixels vanish.",
                byDefault = "64",
                min = 0,
                max = 255)
        double tolerance,

        @Param(help = "The further distance over which they fade back in.", byDefault = "32", min = 1, max = 255)
        double softness)
        implements Operation {

    private static final ColorMatrix TO_YUV =
            ColorMatrix.between(Colors.RGB, new Format(Layout.YUV444, Depth.U8, YuvMatrix.BT601, Range.FULL));

    public ChromaKey {
        Declaration.check(ChromaKey.class, color, tolerance, softness);
    }

    @Override
    public Canvas lower(Canvas in) {
        Canvas out = in.convert(Colors.withAlpha(in.format()));
        Planes pixels = out.straight();
        ColorMatrix toYuv = ColorMatrix.between(out.format(), Colors.RGB).then(TO_YUV);
        Planes opacity = Point.of(
                offset(pixels, toYuv, 1),
                offset(pixels, toYuv, 2),
                new Step.Hypot(),
                new Step.Linear(ColorMatrix.scale(1, 255 / softness, -255 * tolerance / softness)),
                new Step.Clamp(0, 255));
        return out.withStraight(Point.of(pixels, opacity, new Step.ScaleAlpha()));
    }

    /** How far one chroma channel is from the key's. */
    private Planes offset(Planes pixels, ColorMatrix toYuv, int channel) {
        double key = TO_YUV.apply(color.red(), color.green(), color.blue())[channel];
        return Colors.channel(pixels, toYuv.then(ColorMatrix.select(3, channel)).then(ColorMatrix.scale(1, 1, -key)));
    }
}
