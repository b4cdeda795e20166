package dev.whirl.bench.peer;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.bench.work.Inputs;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.filters.Flip;
import net.coobird.thumbnailator.filters.Rotation;
import net.coobird.thumbnailator.filters.Watermark;
import net.coobird.thumbnailator.geometry.Coordinate;
import net.coobird.thumbnailator.geometry.Positions;
import net.coobird.thumbnailator.resizers.configurations.ScalingMode;
import org.jspecify.annotations.Nullable;

/** The rows in Thumbnailator. */
final class Thumbnailing implements JavaDriver.Library {
    private final Inputs inputs;
    private final BufferedImage photo;

    Thumbnailing(Inputs inputs) {
        this.inputs = inputs;
        this.photo = inputs.get("photo").toImage();
    }

    @Override
    public String version() {
        return "Thumbnailator " + Thumbnails.class.getPackage().getImplementationVersion() + ", 1 thread";
    }

    @Override
    public @Nullable Callable<?> call(String row) {
        int width = photo.getWidth();
        int height = photo.getHeight();
        return switch (row) {
            case "resize bilinear" ->
                thumbnail(it -> it.forceSize(width * 2 / 3, height * 2 / 3).scalingMode(ScalingMode.BILINEAR));
            case "resize bicubic" ->
                thumbnail(it -> it.forceSize(width * 2 / 3, height * 2 / 3).scalingMode(ScalingMode.BICUBIC));
            case "fit" -> thumbnail(it -> it.size(width / 5, height));
            case "cover" -> thumbnail(it -> it.size(height / 3, height / 3).crop(Positions.CENTER));
            case "flip" -> () -> Flip.HORIZONTAL.apply(photo);
            case "rotate 90" -> () -> Rotation.RIGHT_90_DEGREES.apply(photo);
            case "overlay full" -> watermark("sprite-bgra", 0);
            case "overlay logo" -> watermark("logo-bgra", 8);
            default -> null;
        };
    }

    @Override
    public Optional<Picture> picture(Object result) {
        return Optional.of(Picture.of((BufferedImage) result).convert(Format.of(Layout.BGR)));
    }

    private Callable<?> thumbnail(UnaryOperator<Thumbnails.Builder<BufferedImage>> settings) {
        return () -> settings.apply(Thumbnails.of(photo)).asBufferedImage();
    }

    private Callable<?> watermark(String layer, int inset) {
        Watermark mark =
                new Watermark(new Coordinate(inset, inset), inputs.get(layer).toImage(), 1);
        return () -> mark.apply(photo);
    }
}
