package dev.whirl.video.ffmpeg;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Range;
import dev.whirl.YuvMatrix;
import dev.whirl.video.Ratio;
import dev.whirl.video.TestClips;
import dev.whirl.video.flow.Natives;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Builds AVIF files box by box. */
public final class HeifFiles {
    private static final int SIDE = 64;

    private HeifFiles() {}

    /** A red tile left of a blue one, the first half transparent, cropped to 127x63 and turned a quarter anticlockwise. */
    public static byte[] turnedGridWithAlpha() throws IOException {
        return grid("urn:mpeg:mpegB:cicp:systems:auxiliary:alpha");
    }

    /** The same, but its grey picture is a depth map. */
    public static byte[] turnedGridWithDepth() throws IOException {
        return grid("urn:mpeg:mpegB:cicp:systems:auxiliary:depth");
    }

    /** Items 1, 2, 4 and 5 are tiles, 3 is the colour grid and 6 the grey one. */
    private static byte[] grid(String auxiliaryType) throws IOException {
        Format yuv = new Format(Layout.YUV444, Depth.U8, YuvMatrix.BT601, Range.FULL);
        Format gray = Format.of(Layout.GRAY);
        byte[] grid = join((short) 0, (byte) 0, (byte) 1, (short) 127, (short) 63);
        List<byte[]> items =
                List.of(tile(yuv, 76, 85, 255), tile(yuv, 29, 255, 107), grid, tile(gray, 128), tile(gray, 255), grid);
        byte[] brands = box("ftyp", "avif", 0, "avifmif1miaf");
        ByteArrayOutputStream places = new ByteArrayOutputStream();
        ByteArrayOutputStream kinds = new ByteArrayOutputStream();
        ByteArrayOutputStream links = new ByteArrayOutputStream();
        int offset = 0;
        for (short id = 1; id <= items.size(); id++) {
            int length = items.get(id - 1).length;
            places.writeBytes(join(id, (short) 1, (short) 0, (short) 1, offset, length));
            kinds.writeBytes(box("infe", 2 << 24, id, (short) 0, id % 3 == 0 ? "grid\0" : "av01\0"));
            links.writeBytes(join(
                    id, id == 3 ? new byte[] {2, 3, 4} : id == 6 ? new byte[] {3, 3, 4, 5} : new byte[] {2, 1, 2}));
            offset += length;
        }
        byte[] properties = box(
                "ipco",
                box("ispe", 0, SIDE, SIDE),
                box("av1C", 0x81200000),
                box("ispe", 0, 127, 63),
                box("irot", (byte) 1),
                box("auxC", 0, auxiliaryType + "\0"));
        return join(
                brands,
                box(
                        "meta",
                        0,
                        box("hdlr", 0, 0, "pict", 0, 0, 0, "\0"),
                        box("pitm", 0, (short) 3),
                        box("iloc", 1 << 24, (short) 0x4400, (short) items.size(), places.toByteArray()),
                        box("iinf", 0, (short) items.size(), kinds.toByteArray()),
                        box("iref", 0, reference("dimg", 3, 1, 2), reference("dimg", 6, 4, 5), reference("auxl", 6, 3)),
                        box("iprp", properties, box("ipma", 0, items.size(), links.toByteArray())),
                        box("idat", items.toArray())),
                box("mdat"));
    }

    private static byte[] reference(String type, int from, int... to) {
        return box(
                type,
                (short) from,
                (short) to.length,
                join(Arrays.stream(to).mapToObj(id -> (short) id).toArray()));
    }

    private static byte[] tile(Format format, double... samples) throws IOException {
        Natives.load();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        AVFrame frame =
                PixelFormats.describe(av_frame_alloc(), SIDE, SIDE, format).pts(0);
        try (Encoder encoder = Encoder.named("libaom-av1")) {
            av_frame_get_buffer(frame, 0);
            TestClips.flat(SIDE, SIDE, format, samples).copyTo(PixelFormats.view(frame, format, Arena.global()));
            encoder.context
                    .width(SIDE)
                    .height(SIDE)
                    .pix_fmt(frame.format())
                    .colorspace(frame.colorspace())
                    .color_range(frame.color_range());
            Av.set(encoder.context.time_base(), Ratio.ONE);
            encoder.set("crf", "0");
            encoder.set("cpu-used", "8");
            encoder.open();
            Encoder.Output output = packet ->
                    bytes.writeBytes(Av.segment(packet.data(), packet.size()).toArray(JAVA_BYTE));
            encoder.encode(frame, output);
            encoder.encode(null, output);
        } finally {
            av_frame_free(frame);
        }
        return bytes.toByteArray();
    }

    private static byte[] box(String type, Object... parts) {
        byte[] body = join(parts);
        return join(body.length + 8, type, body);
    }

    private static byte[] join(Object... parts) {
        ByteBuffer bytes = ByteBuffer.allocate(1 << 14);
        for (Object part : parts) {
            switch (part) {
                case Byte value -> bytes.put(value);
                case Short value -> bytes.putShort(value);
                case Integer value -> bytes.putInt(value);
                case String text -> bytes.put(text.getBytes(US_ASCII));
                default -> bytes.put((byte[]) part);
            }
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }
}
