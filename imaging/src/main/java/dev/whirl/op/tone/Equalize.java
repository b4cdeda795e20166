package dev.whirl.op.tone;

import dev.whirl.graph.Summarize;
import dev.whirl.op.Canvas;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.shared.Colors;
import dev.whirl.op.shared.Counting;

/** Histogram equalisation of luma. Chroma and alpha are kept. */
@Op(name = "equalize", help = "Spreads luma evenly from black to white, by its histogram.", example = "equalize")
public record Equalize() implements Operation {
    @Override
    public Canvas lower(Canvas in) {
        return Colors.through(in, Colors.lumaAndChroma(in), Counting.curve(in, Summarize.Rule.EQUALIZE));
    }
}
