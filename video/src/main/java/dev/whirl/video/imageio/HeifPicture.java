package dev.whirl.video.imageio;

import dev.whirl.Engines;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Rect;
import dev.whirl.graph.Input;
import dev.whirl.graph.Packed;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Point;
import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import dev.whirl.op.Operation;
import dev.whirl.op.geometry.Crop;
import dev.whirl.op.geometry.Flip;
import dev.whirl.op.geometry.Rotate;
import dev.whirl.video.ffmpeg.StillDecoder;
import dev.whirl.video.flow.Parallel;
import java.awt.color.ICC_Profile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The primary picture of a HEIF file: its tiles joined, cropped, upright, with its alpha and its profile. */
final class HeifPicture {
    /** The tiles of an item, which may be just the item itself, and the size that they cover. */
    private record Grid(List<HeifFile.Item> tiles, int columns, Rect size) {}

    private final HeifFile file;
    private final Grid color;
    private final List<Operation> transforms = new ArrayList<>();
    private Rect shown;

    /** Reads the headers, and decodes nothing. Damage shows as a {@link RuntimeException}. */
    HeifPicture(byte[] bytes) {
        this.file = new HeifFile(bytes);
        this.color = grid(file.primary());
        this.shown = color.size;
        file.primary().properties().forEach(this::transform);
    }

    /** The size of the decoded picture. */
    Rect bounds() {
        return shown;
    }

    private Grid grid(HeifFile.Item item) {
        if (!item.type().equals("grid")) {
            ByteBuffer size = item.property("ispe").orElseThrow().position(Integer.BYTES);
            return new Grid(List.of(item), 1, new Rect(0, 0, size.getInt(), size.getInt()));
        }
        ByteBuffer in = ByteBuffer.wrap(item.data());
        int sideBytes = (in.getShort() & 1) == 0 ? 2 : 4;
        int rows = (int) Box.number(in, 1) + 1;
        int columns = (int) Box.number(in, 1) + 1;
        Rect size = new Rect(0, 0, (int) Box.number(in, sideBytes), (int) Box.number(in, sideBytes));
        return new Grid(file.tiles(item).subList(0, rows * columns), columns, size);
    }

    private void transform(Box property) {
        ByteBuffer in = property.body();
        switch (property.type()) {
            case "clap" -> {
                int width = (int) Math.round(fraction(in));
                int height = (int) Math.round(fraction(in));
                int left = (int) ((shown.width() - width) / 2.0 + fraction(in));
                int top = (int) ((shown.height() - height) / 2.0 + fraction(in));
                transforms.add(new Crop(new Rect(left, top, width, height)));
                shown = new Rect(0, 0, width, height);
            }
            case "irot" -> {
                int anticlockwise = in.get() & 3;
                transforms.add(new Rotate(-90.0 * anticlockwise));
                shown = anticlockwise % 2 == 0 ? shown : new Rect(0, 0, shown.height(), shown.width());
            }
            case "imir" ->
                transforms.add(new Flip((in.get() & 1) == 0 ? Flip.Direction.VERTICAL : Flip.Direction.HORIZONTAL));
            default -> {}
        }
    }

    private static double fraction(ByteBuffer in) {
        return (double) in.getInt() / in.getInt();
    }

    /** Decodes to RGB or RGBA, at 16 bits if there are more than 8. */
    Picture decode() throws IOException {
        Optional<ICC_Profile> profile = colorBox("prof")
                .or(() -> colorBox("rICC"))
                .map(in -> ICC_Profile.getInstance(Box.rest(in)))
                .filter(found -> found.getNumComponents() == 3);
        Optional<StillDecoder.Colors> colors = colorBox("nclx")
                .map(in -> new StillDecoder.Colors(in.getChar(), in.getChar(), in.getChar(), in.get() < 0));
        Canvas canvas = Canvas.of(
                assemble(color, profile.isPresent() ? StillDecoder.Goal.RGB : StillDecoder.Goal.SRGB, colors));
        HeifFile.Item alpha = file.alpha().orElse(null);
        if (alpha != null) {
            Grid mask = grid(alpha);
            if (!mask.size.equals(color.size)) {
                throw new IOException("its alpha has another size than its colour");
            }
            Canvas opaque = canvas.convert(canvas.format().with(Layout.RGBA));
            Planes weights = Canvas.of(assemble(mask, StillDecoder.Goal.GRAY, Optional.empty()))
                    .straight();
            Planes planes = Point.of(opaque.straight(), weights, new Step.ScaleAlpha());
            canvas = file.isPremultiplied(alpha) ? opaque.withPremultiplied(planes) : opaque.withStraight(planes);
        }
        Packed graph = Pipeline.of(transforms).lower(canvas).packed();
        Picture picture = graph instanceof Input(Picture ready)
                ? ready
                : Engines.cpu().run(graph).picture();
        return picture.with(Metadata.NONE.withProfile(profile.orElse(null)));
    }

    /** What follows the kind in a {@code colr} property of the picture, or else of its first tile. */
    private Optional<ByteBuffer> colorBox(String kind) {
        return Stream.of(file.primary(), color.tiles.getFirst())
                .flatMap(item -> item.properties().stream())
                .filter(box -> box.type().equals("colr") && Box.code(box.body()).equals(kind))
                .findFirst()
                .map(box -> box.body().position(kind.length()));
    }

    private static Picture assemble(Grid grid, StillDecoder.Goal goal, Optional<StillDecoder.Colors> colors)
            throws IOException {
        int cores = Runtime.getRuntime().availableProcessors();
        Picture first = decode(grid.tiles.getFirst(), goal, colors, grid.tiles.size() == 1 ? cores : 1);
        if (grid.tiles.size() == 1) {
            return first.view(grid.size);
        }
        if (Math.ceilDiv(grid.size.width(), first.width()) != grid.columns
                || Math.ceilDiv(grid.size.height(), first.height()) != grid.tiles.size() / grid.columns) {
            throw new IOException("its tiles do not match its size");
        }
        Picture whole = Picture.allocate(grid.size.width(), grid.size.height(), first.format());
        Parallel.run(grid.tiles.size(), i -> {
            Rect place = new Rect(
                            i % grid.columns * first.width(),
                            i / grid.columns * first.height(),
                            first.width(),
                            first.height())
                    .intersection(grid.size);
            Picture tile = i == 0 ? first : decode(grid.tiles.get(i), goal, colors, 1);
            tile.view(new Rect(0, 0, place.width(), place.height())).copyTo(whole.view(place));
        });
        return whole;
    }

    private static Picture decode(
            HeifFile.Item item, StillDecoder.Goal goal, Optional<StillDecoder.Colors> colors, int threads)
            throws IOException {
        boolean hevc = item.type().equals("hvc1");
        if (!hevc && !item.type().equals("av01")) {
            throw new IOException("its picture is neither HEVC nor AV1");
        }
        byte[] setup = Box.rest(item.property(hevc ? "hvcC" : "av1C").orElseThrow());
        return StillDecoder.decode(hevc ? "hevc" : "av1", setup, item.data(), colors, goal, threads);
    }
}
