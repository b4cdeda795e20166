package dev.whirl.conformance;

import dev.whirl.Rect;
import dev.whirl.Rgba;
import dev.whirl.op.geometry.Affine;
import dev.whirl.op.geometry.Anchor;
import dev.whirl.op.geometry.Cover;
import dev.whirl.op.geometry.Crop;
import dev.whirl.op.geometry.Fit;
import dev.whirl.op.geometry.Flip;
import dev.whirl.op.geometry.Interpolation;
import dev.whirl.op.geometry.Pad;
import dev.whirl.op.geometry.Perspective;
import dev.whirl.op.geometry.Resize;
import dev.whirl.op.geometry.Rotate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The references of the geometry family. */
final class GeometryRules {
    static final List<Rule<?>> ALL = List.of(
            Rule.of(
                    Resize.class,
                    GeometryRules::resize,
                    Stream.concat(
                                    Arrays.stream(Interpolation.values())
                                            .<Rule.Case>flatMap(filter -> Stream.of(
                                                    (w, h) -> new Resize(w * 2 / 5 + 1, h / 3 + 1, filter),
                                                    (w, h) -> new Resize(w + 7, h * 3 / 2 + 1, filter))),
                                    Stream.<Rule.Case>of(
                                            (w, h) -> new Resize(w, h / 2 + 1),
                                            (w, h) -> new Resize(w / 9 + 1, h + 2),
                                            (_, _) -> Resize.toWidth(9),
                                            (_, _) -> Resize.toHeight(1)))
                            .toArray(Rule.Case[]::new)),
            Rule.ofText(Fit.class, GeometryRules::fit, "fit=11:12", "fit=30:20:bilinear:enlarge=false"),
            Rule.ofText(Cover.class, GeometryRules::cover, "cover=10:10", "cover=23:6:area:bottom-right"),
            Rule.of(
                    Crop.class,
                    GeometryRules::crop,
                    (w, h) -> new Crop(new Rect(w / 2, h / 3, w - w / 2, h / 2 + 1)),
                    (w, h) -> Rule.step("crop=" + Math.max(1, w - 3) + ":" + Math.max(1, h - 2))),
            Rule.of(
                    Pad.class,
                    GeometryRules::pad,
                    (w, h) -> new Pad(w + 7, h + 4, Rgba.TRANSPARENT),
                    (w, h) -> Rule.step("pad=" + (w + 40) + ":" + (h + 1) + ":2:1:#e0407080")),
            Rule.ofText(Flip.class, GeometryRules::flip, "flip", "flip=vertical", "flip=both"),
            Rule.ofText(
                    Rotate.class,
                    GeometryRules::rotate,
                    "rotate=90",
                    "rotate=-180",
                    "rotate=270",
                    "rotate=33",
                    "rotate=-100.5:false:#20c060c0",
                    "rotate=90:false"),
            Rule.ofText(
                    Affine.class,
                    (op, in) -> move(in, op.matrix(), op.width(), op.height(), op.color()),
                    "affine=1.3 0.2 -1.7 -0.1 0.9 2.4",
                    "affine=0.31 0 1.2 0.05 -0.43 8:40:20:red"),
            Rule.of(
                    Perspective.class,
                    GeometryRules::perspective,
                    (w, h) -> new Perspective(
                            List.of(0.1 * w, 0.05 * h, 0.93 * w, -0.1 * h, 1.05 * w, 0.9 * h, 0.02 * w, 0.8 * h)),
                    (w, h) -> new Perspective(
                            List.of(0.0, 0.0, 0.9 * w, 0.1 * h, 1.0 * w, 1.0 * h, 0.1 * w, 0.9 * h),
                            OptionalInt.of(7),
                            OptionalInt.of(5),
                            Rgba.WHITE),
                    (w, h) -> new Perspective(List.of(-1.0, -0.1, 0.0, 0.0, -1.1, 0.3, -1.4 / w, 0.1 / h, -1.0))));

    private GeometryRules() {}

    /** A side that is worked out; in subsampled YUV, the nearest even one unless it stays the same. */
    private static int side(double exact, int before, int shift) {
        return shift == 0 || exact == before
                ? (int) Math.max(1, Math.round(exact))
                : 2 * (int) Math.max(1, Math.round(exact / 2));
    }

    private static int width(Pixels in, double exact) {
        return side(exact, in.width, in.format.layout().shiftX(1));
    }

    private static int height(Pixels in, double exact) {
        return side(exact, in.height, in.format.layout().shiftY(1));
    }

    private static Pixels resize(Resize op, Pixels in) {
        int width = op.width().orElseGet(() -> width(in, 1.0 * op.height().getAsInt() * in.width / in.height));
        int height = op.height().orElseGet(() -> height(in, 1.0 * width * in.height / in.width));
        return resize(in, width, height, op.filter());
    }

    private static Pixels resize(Pixels in, int width, int height, Interpolation filter) {
        return resizeRows(resizeRows(in.premultiplied(), width, filter).transposed(), height, filter)
                .transposed()
                .unpremultiplied();
    }

    private static Pixels resizeRows(Pixels in, int width, Interpolation filter) {
        double scale = 1.0 * in.width / width;
        double spread = Math.max(1, scale);
        return Pixels.generate(width, in.height, in.format, (x, y) -> {
            double centre = (x + 0.5) * in.width / width;
            return in.mean(
                    y,
                    Math.max(0, (int) (centre - 3 * spread) - 1),
                    Math.min(in.width - 1, (int) (centre + 3 * spread) + 1),
                    i -> {
                        double t = Math.abs(i + 0.5 - centre) / spread;
                        return switch (filter) {
                            case NEAREST -> i == (int) centre ? 1 : 0;
                            case AREA -> Math.max(0, Math.min(i + 1, (x + 1) * scale) - Math.max(i, x * scale));
                            case BILINEAR -> Math.max(0, 1 - t);
                            case BICUBIC ->
                                t < 1
                                        ? (1 - t) * (2 + 2 * t - 3 * t * t) / 2
                                        : t < 2 ? (1 - t) * (2 - t) * (2 - t) / 2 : 0;
                            case LANCZOS ->
                                t == 0
                                        ? 1
                                        : t < 3
                                                ? 3
                                                        * Math.sin(Math.PI * t)
                                                        * Math.sin(Math.PI * t / 3)
                                                        / Math.pow(Math.PI * t, 2)
                                                : 0;
                        };
                    });
        });
    }

    private static Pixels fit(Fit op, Pixels in) {
        double across = 1.0 * op.width() / in.width;
        double down = 1.0 * op.height() / in.height;
        if (!op.enlarge() && across >= 1 && down >= 1) {
            return in;
        }
        return across <= down
                ? resize(
                        in,
                        op.width(),
                        Math.min(op.height(), height(in, 1.0 * in.height * op.width() / in.width)),
                        op.filter())
                : resize(
                        in,
                        Math.min(op.width(), width(in, 1.0 * in.width * op.height() / in.height)),
                        op.height(),
                        op.filter());
    }

    private static Pixels cover(Cover op, Pixels in) {
        double scale = Math.max(1.0 * op.width() / in.width, 1.0 * op.height() / in.height);
        Pixels whole = resize(in, (int) Math.round(in.width * scale), (int) Math.round(in.height * scale), op.filter());
        int left = anchored(op.anchor(), "LEFT", "RIGHT", whole.width - op.width(), 0);
        int top = anchored(op.anchor(), "TOP", "BOTTOM", whole.height - op.height(), 0);
        return Pixels.generate(op.width(), op.height(), in.format, (x, y) -> whole.at(left + x, top + y));
    }

    /** A position on the axis whose ends have these names. */
    static int anchored(Anchor anchor, String start, String end, int room, int inset) {
        if (anchor.name().contains(end)) {
            return room - inset;
        }
        return anchor.name().contains(start) ? inset : (int) Math.floor(room / 2.0) + inset;
    }

    private static Pixels crop(Crop op, Pixels in) {
        int left = op.x().orElse((in.width - op.width()) / 2);
        int top = op.y().orElse((in.height - op.height()) / 2);
        return Pixels.generate(op.width(), op.height(), in.format, (x, y) -> in.at(left + x, top + y));
    }

    private static Pixels pad(Pad op, Pixels in) {
        int left = op.x().orElse((op.width() - in.width) / 2);
        int top = op.y().orElse((op.height() - in.height) / 2);
        return Pixels.generate(
                op.width(),
                op.height(),
                in.format,
                (x, y) -> in.contains(x - left, y - top)
                        ? in.at(x - left, y - top)
                        : Spaces.encode(in.format, op.color()));
    }

    private static Pixels flip(Flip op, Pixels in) {
        return in.paint((x, y) -> switch (op.direction()) {
            case HORIZONTAL -> in.at(in.width - 1 - x, y);
            case VERTICAL -> in.at(x, in.height - 1 - y);
            case BOTH -> in.at(in.width - 1 - x, in.height - 1 - y);
        });
    }

    private static Pixels rotate(Rotate op, Pixels in) {
        double angle = Math.toRadians(op.degrees());
        double across = Math.abs(in.width * Math.cos(angle)) + Math.abs(in.height * Math.sin(angle));
        double down = Math.abs(in.width * Math.sin(angle)) + Math.abs(in.height * Math.cos(angle));
        boolean right = op.degrees() % 90 == 0;
        int width = !op.expand() ? in.width : right ? (int) Math.round(across) : width(in, Math.ceil(across));
        int height = !op.expand() ? in.height : right ? (int) Math.round(down) : height(in, Math.ceil(down));
        return sample(in, width, height, op.color(), p -> {
            double radius = Math.hypot(p[0] - width / 2.0, p[1] - height / 2.0);
            double before = Math.atan2(p[1] - height / 2.0, p[0] - width / 2.0) - angle;
            return new double[] {in.width / 2.0 + radius * Math.cos(before), in.height / 2.0 + radius * Math.sin(before)
            };
        });
    }

    private static Pixels perspective(Perspective op, Pixels in) {
        if (op.map().size() == 9) {
            return move(in, op.map(), op.width(), op.height(), op.color());
        }
        int width = op.width().orElse(in.width);
        int height = op.height().orElse(in.height);
        double[][] corners = {{0, 0}, {width, 0}, {width, height}, {0, height}};
        double[][] equations = new double[8][];
        for (int k = 0; k < 4; k++) {
            double u = op.map().get(2 * k);
            double v = op.map().get(2 * k + 1);
            double[] to = corners[k];
            equations[2 * k] = new double[] {u, v, 1, 0, 0, 0, -u * to[0], -v * to[0], to[0]};
            equations[2 * k + 1] = new double[] {0, 0, 0, u, v, 1, -u * to[1], -v * to[1], to[1]};
        }
        List<Double> matrix = DoubleStream.concat(Arrays.stream(solve(equations)), DoubleStream.of(1))
                .boxed()
                .toList();
        return move(in, matrix, op.width(), op.height(), op.color());
    }

    /** Moves a picture by a matrix, after shrinking it as the matrix does in the middle of the result or else of the picture. */
    private static Pixels move(Pixels in, List<Double> numbers, OptionalInt across, OptionalInt down, Rgba fill) {
        int width = across.orElse(in.width);
        int height = down.orElse(in.height);
        double[] m = Pixels.vector(9, k -> k < numbers.size() ? numbers.get(k) : k == 8 ? 1 : 0);
        double[] middle =
                Pixels.vector(3, row -> m[3 * row] * in.width / 2 + m[3 * row + 1] * in.height / 2 + m[3 * row + 2]);
        UnaryOperator<double[]> origin = p -> {
            double[] s =
                    solve(new double[][] {{m[0], m[1], m[2], p[0]}, {m[3], m[4], m[5], p[1]}, {m[6], m[7], m[8], 1}});
            return s[2] * middle[2] > 0 ? Pixels.divided(s, s[2]) : new double[] {-1e6, -1e6};
        };
        double[] p = {width / 2.0, height / 2.0};
        double[] seen = origin.apply(p);
        if (!in.contains((int) Math.floor(seen[0]), (int) Math.floor(seen[1]))) {
            p = Pixels.divided(middle, middle[2]);
        }
        double[] here = origin.apply(p);
        double[] right = origin.apply(new double[] {p[0] + 1e-6, p[1]});
        double[] below = origin.apply(new double[] {p[0], p[1] + 1e-6});
        double[] shrink = Pixels.vector(2, k -> Math.hypot(right[k] - here[k], below[k] - here[k]) / 1e-6);
        Pixels small = resize(
                in,
                shrink[0] > 1.25 ? (int) Math.max(1, Math.round(in.width / shrink[0])) : in.width,
                shrink[1] > 1.25 ? (int) Math.max(1, Math.round(in.height / shrink[1])) : in.height,
                Interpolation.BILINEAR);
        return sample(small, width, height, fill, q -> {
            double[] s = origin.apply(q);
            return new double[] {s[0] * small.width / in.width, s[1] * small.height / in.height};
        });
    }

    private static Pixels sample(Pixels in, int width, int height, Rgba fill, UnaryOperator<double[]> origin) {
        Pixels source = in.premultiplied();
        double[] outside = Pixels.generate(1, 1, in.format, (_, _) -> Spaces.encode(in.format, fill))
                .premultiplied()
                .at(0, 0);
        return Pixels.generate(width, height, in.format, (x, y) -> {
                    double[] s = origin.apply(new double[] {x + 0.5, y + 0.5});
                    double[] sum = new double[in.channels()];
                    for (int k = 0; k < 4; k++) {
                        int i = (int) Math.floor(s[0] - 0.5) + k % 2;
                        int j = (int) Math.floor(s[1] - 0.5) + k / 2;
                        double weight = (1 - Math.abs(i + 0.5 - s[0])) * (1 - Math.abs(j + 0.5 - s[1]));
                        Pixels.add(sum, in.contains(i, j) ? source.at(i, j) : outside, weight);
                    }
                    return sum;
                })
                .unpremultiplied();
    }

    /** Gauss-Jordan elimination, in place; each row ends with its right-hand side. */
    private static double[] solve(double[][] rows) {
        int n = rows.length;
        for (int k = 0; k < n; k++) {
            int column = k;
            Arrays.sort(rows, k, n, Comparator.comparingDouble(row -> -Math.abs(row[column])));
            for (int i = 0; i < n; i++) {
                if (i != k) {
                    Pixels.add(rows[i], rows[k], -rows[i][k] / rows[k][k]);
                }
            }
        }
        return Pixels.vector(n, k -> rows[k][n] / rows[k][k]);
    }
}
