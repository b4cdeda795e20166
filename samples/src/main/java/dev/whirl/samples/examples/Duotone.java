package dev.whirl.samples.examples;

import dev.whirl.Layout;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.Rgba;
import dev.whirl.graph.ColorMatrix;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import dev.whirl.op.OperationProvider;
import dev.whirl.op.Param;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An operation of one's own. It lowers to a colour matrix, so it runs on every engine with no kernel written for it. */
@Op(name = "duotone", help = "Repaints a picture in two inks.", example = "duotone=#1d2f6f:#ffc978")
public record Duotone(
        @Param(help = "What black becomes.") Rgba shadows,

        @Param(help = "What white becomes.", byDefault = "white")
        Rgba highlights)
        implements Operation {

    public Duotone {
        Declaration.check(Duotone.class, shadows, highlights);
    }

    @Override
    public Canvas lower(Canvas in) {
        Canvas rgb = in.convert(in.format().with(in.layout().hasAlpha() ? Layout.RGBA : Layout.RGB));
        ColorMatrix luma = ColorMatrix.between(rgb.format(), rgb.format().with(Layout.GRAY));
        ColorMatrix inks = ColorMatrix.of(
                ramp(shadows.red(), highlights.red()),
                ramp(shadows.green(), highlights.green()),
                ramp(shadows.blue(), highlights.blue()));
        return rgb.mapColor(luma.then(inks));
    }

    private static double[] ramp(int black, int white) {
        return new double[] {(white - black) / 255.0, black};
    }

    /**
     * Makes {@code duotone} known to pipeline text, {@code whirl ops} and the studio, once a jar names this class in {@code
     * META-INF/services/dev.whirl.op.OperationProvider}.
     */
    public static final class Provider implements OperationProvider {
        public Provider() {}

        @Override
        public List<Class<? extends Operation>> operations() {
            return List.of(Duotone.class);
        }
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("usage: Duotone IN OUT");
        }
        Pipeline poster = Pipeline.of(new Duotone(Rgba.parse("#1d2f6f"), Rgba.parse("#ffc978")));
        Pictures.write(poster.apply(Pictures.read(Path.of(args[0]))), Path.of(args[1]));
    }
}
