package dev.whirl.bench.suite;

import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.bench.page.Page;
import dev.whirl.bench.page.Row;
import dev.whirl.bench.page.Table;
import dev.whirl.bench.peer.Commands;
import dev.whirl.bench.peer.ThumbnailatorFolder;
import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Scene;
import dev.whirl.bench.work.Size;
import dev.whirl.bench.work.Stopwatch;
import dev.whirl.bench.work.Tolerance;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Folders of pictures through the command line, and conversion from and to {@code BufferedImage}. */
public final class FilesSuite {
    static final String BILATERAL = "bilateral=3:25:9";
    private static final double SECONDS = 0.1;
    private static final String OPENCV = "OpenCV";
    private static final String THUMBNAILATOR = "Thumbnailator";
    private static final String OPENCV_LEAD = "lead on OpenCV";
    private static final String THUMBNAILATOR_LEAD = "lead on Thumbnailator";
    private static final List<Map.Entry<String, Integer>> TYPES = List.of(
            Map.entry("INT_RGB", BufferedImage.TYPE_INT_RGB),
            Map.entry("INT_ARGB", BufferedImage.TYPE_INT_ARGB),
            Map.entry("INT_ARGB_PRE", BufferedImage.TYPE_INT_ARGB_PRE),
            Map.entry("INT_BGR", BufferedImage.TYPE_INT_BGR),
            Map.entry("3BYTE_BGR", BufferedImage.TYPE_3BYTE_BGR),
            Map.entry("4BYTE_ABGR", BufferedImage.TYPE_4BYTE_ABGR),
            Map.entry("BYTE_GRAY", BufferedImage.TYPE_BYTE_GRAY),
            Map.entry("USHORT_GRAY", BufferedImage.TYPE_USHORT_GRAY),
            Map.entry("USHORT_565_RGB", BufferedImage.TYPE_USHORT_565_RGB),
            Map.entry("BYTE_INDEXED", BufferedImage.TYPE_BYTE_INDEXED));

    private FilesSuite() {}

    public static void run(Setup setup, Page page) {
        Table folders = page.table(
                "The bilateral filter over a folder",
                "Seconds from start to exit, on all cores, and megabytes written. The window is 9, and JPEG quality 90. Thumbnailator has no"
                        + " bilateral filter, so it only reads and writes. The single small picture measures start-up.",
                List.of(
                        Race.WHIRL,
                        OPENCV,
                        THUMBNAILATOR,
                        OPENCV_LEAD,
                        THUMBNAILATOR_LEAD,
                        Race.WHIRL + Race.MEGABYTES,
                        OPENCV + Race.MEGABYTES,
                        THUMBNAILATOR + Race.MEGABYTES,
                        Row.PIXELS));
        Size jpegs = setup.sizeOr(new Size(4000, 3000));
        Size pngs = setup.sizeOr(Size.FULL_HD);
        folders.add("12 JPEGs of " + jpegs, row -> folder(new Race(setup, page, row), 12, jpegs, ".jpg"));
        folders.add("24 PNGs of " + pngs, row -> folder(new Race(setup, page, row), 24, pngs, ".png"));
        folders.add("1 JPEG of 640x480", row -> folder(new Race(setup, page, row), 1, new Size(640, 480), ".jpg"));

        Table types = page.table(
                "BufferedImage types at " + pngs,
                "Milliseconds. \"In\" is `Picture.of`, which shares memory where it can; \"in and out\" is an empty pipeline, which makes a new"
                        + " image; the copy clones an array of the image's bytes.",
                List.of("in", "in and out", "memory copy", "over the copy", Row.PIXELS));
        Stopwatch stopwatch = new Stopwatch(SECONDS * setup.patience());
        TYPES.forEach(type ->
                types.add(type.getKey(), row -> conversion(image(pngs, type.getValue()), stopwatch, row)));
    }

    private static void folder(Race race, int count, Size size, String extension) throws IOException {
        Path base = Files.createTempDirectory(race.setup().scratch(), "folder");
        Path in = Files.createDirectory(base.resolve("in"));
        for (int i = 0; i < count; i++) {
            Pictures.write(Scene.photo(size.width(), size.height(), i), in.resolve(i + extension));
        }
        Path ours = Files.createDirectory(base.resolve(Race.WHIRL));
        Path only = Path.of(count == 1 ? "0" + extension : "");
        double whirl = race.whirl(ours, "apply", in.resolve(only), ours.resolve(only), BILATERAL);
        check(in.resolve(count - 1 + extension), ours.resolve(count - 1 + extension), race.row());

        Path out = Files.createDirectory(base.resolve(OPENCV));
        double opencv = race.peer(OPENCV, Commands.of(race.setup().python("opencv_folder.py", "cv2"), in, out), out);
        race.row().atLeast(OPENCV_LEAD, opencv / whirl, 1);
        out = Files.createDirectory(base.resolve(THUMBNAILATOR));
        double thumbnailator =
                race.peer(THUMBNAILATOR, Commands.java(List.of(), ThumbnailatorFolder.class, in, out), out);
        race.row().atLeast(THUMBNAILATOR_LEAD, thumbnailator / whirl, 1);
    }

    /** Checks a file that the command filtered against the library's result. */
    static void check(Path in, Path out, Row row) throws IOException {
        check(in, out, BILATERAL, out.toString().endsWith(".jpg") ? Tolerance.ON_AVERAGE : Tolerance.ONE_LEVEL, row);
    }

    /** Compares a file with what the library makes of another. */
    static void check(Path in, Path out, String pipeline, Tolerance tolerance, Row row) throws IOException {
        Picture expected =
                Pipeline.parse(pipeline).run(Pictures.read(in), Engines.cpu()).picture();
        // A picture file holds YUV as RGB.
        Format format = expected.layout().isYuv() ? Format.of(Layout.RGB) : expected.format();
        row.pixels(
                Difference.between(
                        expected.convert(format),
                        Pictures.read(out).convert(format).copy()),
                tolerance);
    }

    private static BufferedImage image(Size size, int type) {
        BufferedImage image = new BufferedImage(size.width(), size.height(), type);
        Graphics2D graphics = image.createGraphics();
        graphics.drawImage(Scene.photo(size.width(), size.height(), 0).toImage(), 0, 0, null);
        graphics.dispose();
        return image;
    }

    private static void conversion(BufferedImage image, Stopwatch stopwatch, Row row) {
        DataBuffer buffer = image.getRaster().getDataBuffer();
        byte[] bytes = new byte[buffer.getSize() * (DataBuffer.getDataTypeSize(buffer.getDataType()) / Byte.SIZE)];
        Pipeline nothing = Pipeline.of();
        double both = stopwatch.warm(() -> nothing.apply(image));
        double copy = stopwatch.warm(bytes::clone);
        row.number("in", stopwatch.time(() -> Picture.of(image)));
        row.number("in and out", both);
        row.number("memory copy", copy);
        row.atMost("over the copy", both / copy, 2);
        row.pixels(Difference.between(argb(image), argb(nothing.apply(image)), false), Tolerance.ONE_LEVEL);
    }

    private static byte[] argb(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * pixels.length);
        bytes.asIntBuffer().put(pixels);
        return bytes.array();
    }
}
