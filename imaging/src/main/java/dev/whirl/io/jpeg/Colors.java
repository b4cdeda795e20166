package dev.whirl.io.jpeg;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.awt.Pixels;
import dev.whirl.engine.Workers;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;

/** Makes pixels of decoded components: chroma is interpolated between its centres, and YCbCr becomes RGB. */
final class Colors {
    static final int THREADS = Runtime.getRuntime().availableProcessors();

    /** The weights of red and blue in JFIF's luma. */
    static final float RED = 0.299f;

    static final float BLUE = 0.114f;
    static final float GREEN = 1 - RED - BLUE;

    /** Reads or writes a pixel of three bytes, and the byte after it, as one int with red lowest. */
    static final VarHandle PIXEL = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int STRIP = 64;

    /** The matrix in 12-bit fixed point, for samples in sixteenths of a level. */
    private static final int CR_TO_RED = Math.round(4096 * 2 * (1 - RED));

    private static final int CB_TO_BLUE = Math.round(4096 * 2 * (1 - BLUE));
    private static final int CR_TO_GREEN = Math.round(4096 * 2 * (1 - RED) * RED / GREEN);
    private static final int CB_TO_GREEN = Math.round(4096 * 2 * (1 - BLUE) * BLUE / GREEN);

    private Colors() {}

    /** A picture of one component, or of three that are YCbCr or already RGB. */
    static Picture assemble(List<Component> components, int width, int height, boolean rgb) {
        Picture picture = Picture.allocate(width, height, Format.of(components.size() == 1 ? Layout.GRAY : Layout.RGB));
        byte[] out = (byte[]) Pixels.array(picture);
        int across = components.stream()
                .mapToInt(component -> component.across)
                .max()
                .orElseThrow();
        int down =
                components.stream().mapToInt(component -> component.down).max().orElseThrow();
        Workers.run(Math.ceilDiv(height, STRIP), THREADS, strip -> {
            int[][] rows = new int[4][width + 1];
            for (int y = strip * STRIP; y < Math.min(height, (strip + 1) * STRIP); y++) {
                if (components.size() == 1) {
                    System.arraycopy(
                            components.getFirst().samples(y),
                            components.getFirst().start(y),
                            out,
                            y * width,
                            width);
                    continue;
                }
                for (int c = 0; c < 3; c++) {
                    Component component = components.get(c);
                    blendRows(component, y, down, component.across == across ? rows[c] : rows[3]);
                    if (component.across != across) {
                        widen(component, rows[3], across, rows[c], width);
                    }
                }
                if (rgb) {
                    interleave(rows, out, 3 * y * width, width);
                } else {
                    convert(rows[0], rows[1], rows[2], out, 3 * y * width, width);
                }
            }
        });
        return picture;
    }

    /** A component's samples at a row of the picture, in sixteenths. */
    private static void blendRows(Component component, int y, int down, int[] out) {
        int near = y * component.down / down;
        int far = down == 2 * component.down ? Math.clamp(near + 2L * (y & 1) - 1, 0, component.height - 1) : near;
        if (far == near) {
            scale(component.samples(near), component.start(near), out, component.width);
            return;
        }
        blend(
                component.samples(near),
                component.start(near),
                component.samples(far),
                component.start(far),
                out,
                component.width);
    }

    private static void scale(byte[] row, int start, int[] out, int count) {
        for (int x = 0; x < count; x++) {
            out[x] = 16 * (row[start + x] & 255);
        }
    }

    private static void blend(byte[] near, int nearStart, byte[] far, int farStart, int[] out, int count) {
        for (int x = 0; x < count; x++) {
            out[x] = 12 * (near[nearStart + x] & 255) + 4 * (far[farStart + x] & 255);
        }
    }

    private static void widen(Component component, int[] in, int across, int[] out, int width) {
        if (across != 2 * component.across) {
            for (int x = 0; x < width; x++) {
                out[x] = in[x * component.across / across];
            }
            return;
        }
        int last = component.width - 1;
        out[0] = in[0];
        for (int x = 0; x < last; x++) {
            out[2 * x + 1] = (3 * in[x] + in[x + 1]) >> 2;
            out[2 * x + 2] = (in[x] + 3 * in[x + 1]) >> 2;
        }
        out[2 * last + 1] = in[last];
    }

    private static void interleave(int[][] rows, byte[] out, int at, int width) {
        for (int i = 0; i < 3 * width; i++) {
            out[at + i] = (byte) ((rows[i % 3][i / 3] + 8) >> 4);
        }
    }

    private static void convert(int[] luma, int[] blue, int[] red, byte[] out, int at, int width) {
        for (int x = 0; x < width; x++) {
            int y = (luma[x] << 12) + 32768;
            int cb = blue[x] - 2048;
            int cr = red[x] - 2048;
            luma[x] = level(y + CR_TO_RED * cr)
                    | level(y - CR_TO_GREEN * cr - CB_TO_GREEN * cb) << 8
                    | level(y + CB_TO_BLUE * cb) << 16;
        }
        spread(luma, out, at, width);
    }

    private static void spread(int[] pixels, byte[] out, int at, int width) {
        for (int x = 0; x < width - 1; x++) {
            PIXEL.set(out, at + 3 * x, pixels[x]);
        }
        // The byte after the last pixel is another row's, and perhaps another thread's.
        for (int c = 0; c < 3; c++) {
            out[at + 3 * (width - 1) + c] = (byte) (pixels[width - 1] >> (8 * c));
        }
    }

    private static int level(int fixed) {
        return Math.max(0, Math.min(255, fixed >> 16));
    }
}
