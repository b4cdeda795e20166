package dev.whirl.bench.peer;

import static java.awt.RenderingHints.VALUE_INTERPOLATION_BICUBIC;
import static java.awt.RenderingHints.VALUE_INTERPOLATION_BILINEAR;
import static java.awt.RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR;

import dev.whirl.Picture;
import dev.whirl.bench.work.Inputs;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BandCombineOp;
import java.awt.image.BufferedImage;
import java.awt.image.ByteLookupTable;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.awt.image.LookupOp;
import java.awt.image.RescaleOp;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows in the JDK's own imaging. */
final class Java2d implements JavaDriver.Library {
    private final Inputs inputs;
    private final BufferedImage photo;
    private final int width;
    private final int height;

    Java2d(Inputs inputs) {
        this.inputs = inputs;
        this.photo = inputs.get("photo").toImage();
        this.width = photo.getWidth();
        this.height = photo.getHeight();
    }

    @Override
    public String version() {
        return "Java2D " + Runtime.version().feature() + ", 1 thread";
    }

    @Override
    public @Nullable Callable<?> call(String row) {
        return switch (row) {
            case "blur 1" -> separable(3, i -> Math.exp(-i * i / 2.0));
            case "blur 3" -> separable(9, i -> Math.exp(-i * i / 18.0));
            case "box 4" -> separable(4, _ -> 1);
            case "convolve" -> () -> convolve(3, 3, new float[] {0, -1, 0, -1, 5, -1, 0, -1, 0}, photo);
            case "resize nearest" -> resize(VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
            case "resize bilinear" -> resize(VALUE_INTERPOLATION_BILINEAR);
            case "resize bicubic" -> resize(VALUE_INTERPOLATION_BICUBIC);
            case "crop" -> draw(width / 2, height / 2, g -> g.drawImage(photo, -(width / 4), -(height / 4), null));
            case "pad" -> draw(width + 64, height + 64, g -> g.drawImage(photo, 32, 32, null));
            case "flip" -> draw(width, height, g -> g.drawImage(photo, width, 0, -width, height, null));
            case "rotate 90" ->
                draw(height, width, g -> g.drawImage(photo, new AffineTransform(0, 1, -1, 0, height, 0), null));
            case "rotate 30" -> warp(AffineTransform.getRotateInstance(Math.toRadians(30), width / 2.0, height / 2.0));
            case "affine" -> warp(AffineTransform.getShearInstance(0.2, 0));
            case "grayscale" -> draw(width, height, BufferedImage.TYPE_BYTE_GRAY, g -> g.drawImage(photo, 0, 0, null));
            case "invert" -> lookUp(v -> 255 - v);
            case "brightness" -> () -> new RescaleOp(1, 20, null).filter(photo, null);
            case "contrast" -> () -> new RescaleOp(1.2f, -25.5f, null).filter(photo, null);
            case "gamma" -> lookUp(v -> 255 * Math.pow(v / 255.0, 1 / 2.2));
            case "colormatrix" ->
                () -> new BandCombineOp(
                                new float[][] {{0.39f, 0.77f, 0.19f}, {0.35f, 0.69f, 0.17f}, {0.27f, 0.53f, 0.13f}},
                                null)
                        .filter(photo.getRaster(), null);
            case "overlay full" -> over("sprite-bgra", 0, 1);
            case "overlay logo" -> over("logo-bgra", 8, 1);
            case "crossfade" -> over("other", 0, 0.3f);
            case "flatten" -> {
                BufferedImage sprite = inputs.get("sprite-bgra").toImage();
                yield draw(width, height, BufferedImage.TYPE_INT_RGB, g -> g.drawImage(sprite, 0, 0, null));
            }
            default -> null;
        };
    }

    @Override
    public Optional<Picture> picture(Object result) {
        return result instanceof BufferedImage image ? Optional.of(Picture.of(image)) : Optional.empty();
    }

    private Callable<?> separable(int radius, IntToDoubleFunction weight) {
        double total =
                IntStream.rangeClosed(-radius, radius).mapToDouble(weight).sum();
        float[] taps = new float[2 * radius + 1];
        for (int i = 0; i < taps.length; i++) {
            taps[i] = (float) (weight.applyAsDouble(i - radius) / total);
        }
        return () -> convolve(1, taps.length, taps, convolve(taps.length, 1, taps, photo));
    }

    private BufferedImage convolve(int across, int down, float[] taps, BufferedImage source) {
        return new ConvolveOp(new Kernel(across, down, taps), ConvolveOp.EDGE_NO_OP, null)
                .filter(source, new BufferedImage(width, height, photo.getType()));
    }

    private Callable<?> lookUp(IntToDoubleFunction curve) {
        byte[] table = new byte[256];
        for (int i = 0; i < table.length; i++) {
            table[i] = (byte) Math.round(curve.applyAsDouble(i));
        }
        LookupOp op = new LookupOp(new ByteLookupTable(0, table), null);
        return () -> op.filter(photo, new BufferedImage(width, height, photo.getType()));
    }

    private Callable<?> resize(Object filter) {
        return draw(width * 2 / 3, height * 2 / 3, g -> {
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, filter);
            g.drawImage(photo, 0, 0, width * 2 / 3, height * 2 / 3, null);
        });
    }

    private Callable<?> warp(AffineTransform transform) {
        return draw(width, height, g -> {
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, VALUE_INTERPOLATION_BILINEAR);
            g.drawImage(photo, transform, null);
        });
    }

    private Callable<?> over(String layer, int inset, float opacity) {
        BufferedImage above = inputs.get(layer).toImage();
        return draw(width, height, g -> {
            g.drawImage(photo, 0, 0, null);
            g.setComposite(AlphaComposite.SrcOver.derive(opacity));
            g.drawImage(above, inset, inset, null);
        });
    }

    private Callable<?> draw(int across, int down, Consumer<Graphics2D> painter) {
        return draw(across, down, photo.getType(), painter);
    }

    private static Callable<?> draw(int across, int down, int type, Consumer<Graphics2D> painter) {
        return () -> {
            BufferedImage out = new BufferedImage(across, down, type);
            Graphics2D graphics = out.createGraphics();
            painter.accept(graphics);
            graphics.dispose();
            return out;
        };
    }
}
