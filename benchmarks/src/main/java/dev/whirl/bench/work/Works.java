package dev.whirl.bench.work;

import static dev.whirl.bench.work.Tolerance.NEARLY_ALL;
import static dev.whirl.bench.work.Tolerance.ONE_LEVEL;

import dev.whirl.CrossFade;
import dev.whirl.Depth;
import dev.whirl.Engine;
import dev.whirl.Format;
import dev.whirl.Histogram;
import dev.whirl.ImageOps;
import dev.whirl.Layout;
import dev.whirl.MandelbrotView;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Rect;
import dev.whirl.op.Canvas;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Mask;
import dev.whirl.op.composite.Overlay;
import dev.whirl.op.filter.JointBilateral;
import dev.whirl.op.geometry.Crop;
import dev.whirl.op.tone.CubeFile;
import dev.whirl.op.tone.Lut;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Every row: what Whirl runs, and the formula that its pixels must match. The peers' drivers use the same numbers. */
public final class Works {
    private static final double[] SEPIA = {0.39, 0.77, 0.19, 0.35, 0.69, 0.17, 0.27, 0.53, 0.13};

    /** Every operation, on 8-bit BGR unless it needs something else. */
    public static final List<Work> OPERATIONS = Stream.of(filters(), geometry(), tone(), composites())
            .flatMap(List::stream)
            .toList();

    /** The work of the reference PTX kernels other than the bilateral, in their layouts. */
    public static final List<Work> REFERENCES = List.of(
            crossFade("fade bgrx", "-bgrx", 9 / 29.0), blend("bgrx"), blend("yuv444"), blend("nv12"), mandelbrot());

    private Works() {}

    public static Work named(String name) {
        return OPERATIONS.stream()
                .filter(work -> work.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public static Work bilateral(int window) {
        return text("bilateral " + window, "bilateral=3:25:" + window, in -> in.bilateral(in, window, 3, 25));
    }

    public static Work bilateralGrid(int sigmaS) {
        return text(
                "bilateralgrid " + sigmaS,
                "bilateralgrid=" + sigmaS + ":25",
                in -> Formulas.bilateralGrid(in, sigmaS, 25));
    }

    public static Work blur(int sigma) {
        return text("blur " + sigma, "blur=" + sigma, in -> in.blur(sigma));
    }

    public static Work box(int radius) {
        return text("box " + radius, "box=" + radius, in -> in.mean(radius, (_, _) -> 1));
    }

    private static List<Work> filters() {
        return List.of(
                bilateral(9),
                bilateral(15),
                layered(
                        "jointbilateral 9",
                        "photo",
                        "other",
                        guide -> Pipeline.of(new JointBilateral(guide, 3, 25, OptionalInt.of(9))),
                        (in, guide) -> in.bilateral(guide, 9, 3, 25)),
                bilateralGrid(4),
                blur(1),
                blur(3),
                box(4),
                text("sharpen", "sharpen=1:1", Formulas::sharpen),
                text(
                        "convolve",
                        "convolve=0 -1 0 -1 5 -1 0 -1 0",
                        in -> in.paint((x, y, c) ->
                                in.sum(x, y, c, 1, (dx, dy) -> dx == 0 && dy == 0 ? 5 : dx * dy == 0 ? -1 : 0))),
                text("sobel", "sobel", Formulas::sobel),
                text("median 1", "median=1", in -> in.rank(1, 0.5)),
                text("median 2", "median=2", in -> in.rank(2, 0.5)),
                text("erode 2", "erode=2", in -> in.rank(2, 0)),
                text("dilate 2", "dilate=2", in -> in.rank(2, 1)));
    }

    private static List<Work> geometry() {
        return List.of(
                resize("nearest"),
                resize("bilinear"),
                resize("bicubic"),
                resize("lanczos"),
                resize("area"),
                sized(
                        "fit",
                        (w, h) -> "fit=" + w / 5 + ":" + h,
                        in -> in.resize(
                                in.width() / 5,
                                (int) Math.round((double) in.height() * Math.floorDiv(in.width(), 5) / in.width()),
                                "bicubic")),
                sized("cover", (_, h) -> "cover=" + h / 3 + ":" + h / 3, in -> {
                    int side = in.height() / 3;
                    int width = (int) Math.round((double) in.width() * side / in.height());
                    return in.resize(width, side, "bicubic").from((width - side) / 2, 0);
                }),
                new Work("crop", ONE_LEVEL, Works::crop)
                        .asCommand(
                                "photo",
                                inputs -> Pipeline.of(new Crop(middle(inputs.size())))
                                        .toString()),
                sized("pad", (w, h) -> "pad=" + (w + 64) + ":" + (h + 64), in -> in.from(-32, -32)),
                text("flip", "flip", in -> in.paint((x, y, c) -> in.at(in.width() - 1 - x, y, c))),
                text("rotate 90", "rotate=90", in -> in.paint((x, y, c) -> in.at(y, in.height() - 1 - x, c))),
                text("rotate 30", "rotate=30:false", in -> Formulas.rotate(in, 30)),
                text("affine", "affine=1 0.2 0 0 1 0", in -> in.warp((x, y) -> x - 0.2 * y, (_, y) -> y)),
                sized(
                        "perspective",
                        (w, _) -> "perspective=1 0 0 0 1 0 " + 0.1 / w + " 0 1",
                        in -> in.warp(
                                (x, _) -> x / (1 - 0.1 * x / in.width()), (x, y) -> y / (1 - 0.1 * x / in.width()))));
    }

    private static List<Work> tone() {
        return List.of(
                text("grayscale", "grayscale", Naive::luma),
                text("invert", "invert", in -> in.each(v -> 255 - v)),
                text("brightness", "brightness=20", in -> in.each(v -> v + 20)),
                text("contrast", "contrast=1.2", Formulas::contrast),
                text("gamma", "gamma=2.2", Formulas::gamma),
                text("saturation", "saturation=1.3", in -> Formulas.chroma(in, 1.3, 0)),
                text("hue", "hue=30", in -> Formulas.chroma(in, 1, 30)),
                text(
                        "colormatrix",
                        "colormatrix=0.39 0.77 0.19 0.35 0.69 0.17 0.27 0.53 0.13",
                        in -> in.paint((x, y, c) -> SEPIA[3 * c] * in.at(x, y, 0)
                                + SEPIA[3 * c + 1] * in.at(x, y, 1)
                                + SEPIA[3 * c + 2] * in.at(x, y, 2))),
                text("threshold 128", "threshold=128", in -> Formulas.threshold(in, 128))
                        .within(NEARLY_ALL),
                text("threshold otsu", "threshold", Formulas::otsu).within(NEARLY_ALL),
                text("equalize", "equalize", Formulas::equalize),
                new Work("histogram", ONE_LEVEL, Works::histogram),
                new Work("lut", ONE_LEVEL, Works::lut)
                        .asCommand("photo", inputs -> cubed(inputs).toString()),
                text("format yuv420", "format=yuv420", in -> Formulas.subsampled(Formulas.toYuv(in))),
                new Work(
                        "format bgr",
                        ONE_LEVEL,
                        inputs -> job(
                                Pipeline.parse("format=bgr"), List.of(inputs.get("photo-nv12")), Formulas::fromYuv)));
    }

    private static List<Work> composites() {
        return List.of(
                overlay("overlay full", "sprite", 0),
                overlay("overlay logo", "logo", 8),
                new Work(
                                "flatten",
                                ONE_LEVEL,
                                inputs -> job(
                                        Pipeline.parse("flatten=black"),
                                        List.of(inputs.get("sprite")),
                                        in -> in.paint((x, y, c) -> in.at(x, y, c) * in.at(x, y, 3) / 255)))
                        .asCommand("sprite", _ -> "flatten=black"),
                text("chromakey", "chromakey=#00ff00:100:32", Formulas::chromaKey),
                layered(
                        "mask",
                        "photo",
                        "mask",
                        mask -> Pipeline.of(new Mask(mask, Mask.Source.LUMA)),
                        Formulas::withAlpha),
                crossFade("crossfade", "", 0.3),
                sized(
                        "pipeline",
                        (w, h) -> "resize=" + w * 2 / 3 + ":" + h * 2 / 3
                                + ",sharpen=1:1,saturation=1.3,contrast=1.2,gamma=2.2",
                        in -> Formulas.gamma(Formulas.contrast(
                                Formulas.chroma(Formulas.sharpen(twoThirds(in, "bicubic")), 1.3, 0)))));
    }

    private static Work resize(String filter) {
        return sized(
                "resize " + filter,
                (w, h) -> "resize=" + w * 2 / 3 + ":" + h * 2 / 3 + ":" + filter,
                in -> twoThirds(in, filter));
    }

    private static Naive twoThirds(Naive in, String filter) {
        return in.resize(in.width() * 2 / 3, in.height() * 2 / 3, filter);
    }

    private static Rect middle(Size size) {
        return new Rect(size.width() / 4, size.height() / 4, size.width() / 2, size.height() / 2);
    }

    private static Job crop(Inputs inputs) {
        Picture photo = inputs.get("photo");
        Rect part = middle(inputs.size());
        Job job = job(Pipeline.of(new Crop(part)), List.of(photo), in -> in.from(part.x(), part.y()));
        return new Job(List.of(photo.view(part)), job.onPicture(), job.onImage(), job.check());
    }

    private static Pipeline cubed(Inputs inputs) throws IOException {
        return Pipeline.of(new Lut(CubeFile.load(inputs.cube())));
    }

    private static Job lut(Inputs inputs) {
        try {
            return job(
                    cubed(inputs),
                    List.of(inputs.get("photo")),
                    in -> in.paint((x, y, c) -> in.at(x, y, c) * in.at(x, y, (c + 1) % 3) / 255));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Job histogram(Inputs inputs) {
        Picture photo = inputs.get("photo");
        BufferedImage image = photo.toImage();
        Function<Engine, Picture> call = engine -> {
            Histogram histogram = Histogram.of(photo, engine);
            Picture row = Picture.allocate(Histogram.LEVELS, 1, Format.of(Layout.RGB, Depth.F32));
            for (int c = 0; c < 3; c++) {
                long[] counts = histogram.counts(c);
                for (int level = 0; level < counts.length; level++) {
                    row.setSample(level, 0, c, (double) counts[level]);
                }
            }
            return row;
        };
        return new Job(
                List.of(photo),
                call,
                Optional.of(() -> ImageOps.histogram(image)),
                check(() -> Formulas.histogram(Naive.of(photo))));
    }

    private static Work overlay(String name, String sprite, int inset) {
        return layered(name, "photo", sprite, layer -> Pipeline.of(new Overlay(layer, inset, inset)), (in, above) -> {
            Naive placed = in.paint(above.from(-inset, -inset).formula());
            return Formulas.over(placed, placed, in);
        });
    }

    private static Work blend(String layout) {
        return layered(
                "blend " + layout,
                "photo-" + layout,
                "sprite",
                layer -> Pipeline.of(new Overlay(layer, 0, 0)),
                (in, sprite) -> {
                    Naive blended = Formulas.over(layout.equals("bgrx") ? sprite : Formulas.toYuv(sprite), sprite, in);
                    return in.paint((x, y, c) -> layout.equals("nv12") && c > 0 ? Double.NaN : blended.at(x, y, c));
                });
    }

    private static Work crossFade(String name, String layout, double t) {
        return new Work(name, ONE_LEVEL, inputs -> {
            Picture from = inputs.get("photo" + layout);
            Picture to = inputs.get("other" + layout);
            BufferedImage first = from.toImage();
            BufferedImage last = to.toImage();
            return new Job(
                    List.of(from, to),
                    engine -> new CrossFade(from, to).frame(t, engine).picture(),
                    Optional.of(() -> ImageOps.crossFade(first, last, t)),
                    check(() -> Naive.of(from)
                            .paint((x, y, c) -> (1 - t) * from.sample(x, y, c) + t * to.sample(x, y, c))));
        });
    }

    private static Work mandelbrot() {
        return new Work("mandelbrot", NEARLY_ALL, inputs -> {
            MandelbrotView view =
                    new MandelbrotView(inputs.size().width(), inputs.size().height(), -2, -1, 1, 1, 256);
            return new Job(
                    List.of(),
                    engine -> view.counts(engine).picture(),
                    Optional.empty(),
                    check(() -> Formulas.mandelbrot(view)));
        });
    }

    private static Work text(String name, String pipeline, UnaryOperator<Naive> formula) {
        return sized(name, (_, _) -> pipeline, formula);
    }

    /** A row whose pipeline text depends on the photo's width and height. */
    private static Work sized(
            String name, BiFunction<Integer, Integer, String> pipeline, UnaryOperator<Naive> formula) {
        Function<Inputs, String> text =
                inputs -> pipeline.apply(inputs.size().width(), inputs.size().height());
        return new Work(
                        name,
                        ONE_LEVEL,
                        inputs -> job(Pipeline.parse(text.apply(inputs)), List.of(inputs.get("photo")), formula))
                .asCommand("photo", text::apply);
    }

    private static Work layered(
            String name,
            String input,
            String layer,
            Function<Layer, Pipeline> pipeline,
            BiFunction<Naive, Naive, Naive> formula) {
        return new Work(
                        name,
                        ONE_LEVEL,
                        inputs -> job(
                                pipeline.apply(Layer.of(inputs.get(layer))),
                                List.of(inputs.get(input), inputs.get(layer)),
                                in -> formula.apply(in, Naive.of(inputs.get(layer)))))
                .asCommand(
                        input,
                        inputs -> pipeline.apply(Layer.load(inputs.png(layer))).toString());
    }

    /** A pipeline on the first picture that it reads. */
    private static Job job(Pipeline pipeline, List<Picture> reads, UnaryOperator<Naive> formula) {
        Picture input = reads.getFirst();
        boolean yuv = input.layout().isYuv()
                || pipeline.lower(Canvas.of(input)).layout().isYuv();
        Optional<BufferedImage> image = yuv ? Optional.empty() : Optional.of(input.toImage());
        return new Job(
                reads,
                engine -> pipeline.run(input, engine).picture(),
                image.map(source -> () -> pipeline.apply(source)),
                check(() -> formula.apply(Naive.of(input))));
    }

    private static Function<Picture, Difference> check(Supplier<Naive> expected) {
        return result -> Difference.atSpots(result, expected.get());
    }
}
