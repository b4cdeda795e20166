package dev.whirl.bench.peer;

import boofcv.BoofVersion;
import boofcv.abst.distort.FDistort;
import boofcv.alg.color.ColorRgb;
import boofcv.alg.filter.basic.GrayImageOps;
import boofcv.alg.filter.binary.GThresholdImageOps;
import boofcv.alg.filter.binary.ThresholdImageOps;
import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.alg.misc.ImageMiscOps;
import boofcv.alg.misc.ImageStatistics;
import boofcv.concurrency.BoofConcurrency;
import boofcv.core.image.ConvertImage;
import boofcv.struct.image.GrayU8;
import boofcv.struct.image.InterleavedU8;
import boofcv.struct.image.Planar;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.bench.work.Inputs;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows in BoofCV, on its own planar pictures: converting to and from them is not timed. */
final class Boof implements JavaDriver.Library {
    private final Planar<GrayU8> photo;
    private final int width;
    private final int height;

    Boof(Inputs inputs) {
        width = inputs.size().width();
        height = inputs.size().height();
        InterleavedU8 packed = new InterleavedU8(width, height, 3);
        packed.data = Inputs.bytes(inputs.get("photo-rgb"));
        photo = ConvertImage.convert(packed, blank(width, height));
    }

    @Override
    public String version() {
        return "BoofCV " + BoofVersion.VERSION + ", "
                + BoofConcurrency.getThreadPool().getParallelism() + " threads";
    }

    @Override
    public @Nullable Callable<?> call(String row) {
        return switch (row) {
            case "blur 1" -> () -> BlurImageOps.gaussian(photo, null, 1, 3, null);
            case "blur 3" -> () -> BlurImageOps.gaussian(photo, null, 3, 9, null);
            case "box 4" -> () -> BlurImageOps.mean(photo, null, 4, null, null);
            case "median 1" -> () -> BlurImageOps.median(photo, null, 1, 1, null);
            case "median 2" -> () -> BlurImageOps.median(photo, null, 2, 2, null);
            case "resize nearest" ->
                distort(width * 2 / 3, height * 2 / 3, it -> it.interpNN().scaleExt());
            case "resize bilinear" -> distort(width * 2 / 3, height * 2 / 3, FDistort::scaleExt);
            case "resize area" -> eachBand(width * 2 / 3, height * 2 / 3, AverageDownSampleOps::down);
            case "fit" -> eachBand(width / 5, height / 5, AverageDownSampleOps::down);
            case "crop" ->
                eachBand(
                        width / 2,
                        height / 2,
                        (in, out) -> ImageMiscOps.copy(width / 4, height / 4, 0, 0, out.width, out.height, in, out));
            case "flip" -> eachBand(width, height, (in, out) -> ImageMiscOps.flipHorizontal(out.setTo(in)));
            case "rotate 90" -> eachBand(height, width, ImageMiscOps::rotateCW);
            case "rotate 30" -> distort(width, height, it -> it.rotate(Math.toRadians(30)));
            case "affine" -> distort(width, height, it -> it.affine(1, 0.2, 0, 1, 0, 0));
            case "grayscale" -> this::gray;
            case "invert" -> eachBand(width, height, (in, out) -> GrayImageOps.invert(in, 255, out));
            case "brightness" -> eachBand(width, height, (in, out) -> GrayImageOps.brighten(in, 20, 255, out));
            case "contrast" -> eachBand(width, height, (in, out) -> GrayImageOps.stretch(in, 1.2, -25, 255, out));
            case "threshold 128" -> () -> ThresholdImageOps.threshold(gray(), null, 128, false);
            case "threshold otsu" ->
                () -> {
                    GrayU8 gray = gray();
                    return GThresholdImageOps.threshold(
                            gray, null, GThresholdImageOps.computeOtsu(gray, 0, 255), false);
                };
            case "histogram" ->
                () -> Stream.of(photo.bands)
                        .map(band -> {
                            int[] counts = new int[256];
                            ImageStatistics.histogram(band, 0, counts);
                            return counts;
                        })
                        .toList();
            default -> null;
        };
    }

    @Override
    @SuppressWarnings("unchecked")
    public Optional<Picture> picture(Object result) {
        if (!(result instanceof Planar<?> bands)) {
            return Optional.empty();
        }
        InterleavedU8 packed =
                ConvertImage.convert((Planar<GrayU8>) bands, new InterleavedU8(bands.width, bands.height, 3));
        return Optional.of(
                Picture.wrap(bands.width, bands.height, Format.of(Layout.RGB), MemorySegment.ofArray(packed.data))
                        .convert(Format.of(Layout.BGR)));
    }

    private static Planar<GrayU8> blank(int across, int down) {
        return new Planar<>(GrayU8.class, across, down, 3);
    }

    private GrayU8 gray() {
        GrayU8 gray = new GrayU8(width, height);
        ColorRgb.rgbToGray_Weighted(photo, gray);
        return gray;
    }

    private Callable<?> eachBand(int across, int down, BiConsumer<GrayU8, GrayU8> filter) {
        return () -> {
            Planar<GrayU8> out = blank(across, down);
            for (int band = 0; band < 3; band++) {
                filter.accept(photo.getBand(band), out.getBand(band));
            }
            return out;
        };
    }

    private Callable<?> distort(int across, int down, UnaryOperator<FDistort> settings) {
        return () -> {
            Planar<GrayU8> out = blank(across, down);
            settings.apply(new FDistort(photo, out)).apply();
            return out;
        };
    }
}
