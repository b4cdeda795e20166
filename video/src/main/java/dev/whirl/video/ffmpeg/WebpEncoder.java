package dev.whirl.video.ffmpeg;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.video.Ratio;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.Arena;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Encodes a picture as WebP. */
public final class WebpEncoder {
    private static final int LONGEST_SIDE = 16_383;

    private WebpEncoder() {}

    /**
     * The bytes of a whole file, with no colour profile.
     *
     * @param quality from 0 to 100; in a lossless file it sets only how hard the encoder tries
     */
    public static byte[] encode(Picture picture, int quality, boolean lossless) throws IOException {
        if (Math.max(picture.width(), picture.height()) > LONGEST_SIDE) {
            throw new IOException("WebP holds at most " + LONGEST_SIDE + " pixels a side, not " + picture
                    + "; resize it, or use PNG");
        }
        Format format = Format.of(Layout.BGRA);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Encoder.Output output = packet ->
                file.writeBytes(Av.segment(packet.data(), packet.size()).toArray(JAVA_BYTE));
        AVFrame frame = PixelFormats.describe(av_frame_alloc(), picture.width(), picture.height(), format);
        try (Encoder encoder = Encoder.named("libwebp")) {
            Av.check(av_frame_get_buffer(frame, 0), "cannot hold " + picture);
            picture.convert(format).copyTo(PixelFormats.view(frame, format, Arena.global()));
            Av.set(
                    encoder.context
                            .width(frame.width())
                            .height(frame.height())
                            .pix_fmt(frame.format())
                            .time_base(),
                    Ratio.ONE);
            encoder.set("quality", Integer.toString(quality));
            encoder.set("lossless", lossless ? "1" : "0");
            encoder.open();
            encoder.encode(frame, output);
            encoder.encode(null, output);
            return file.toByteArray();
        } finally {
            av_frame_free(frame);
        }
    }
}
