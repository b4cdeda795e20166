package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AV_INPUT_BUFFER_PADDING_SIZE;
import static org.bytedeco.ffmpeg.global.avcodec.av_new_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_descriptor_get_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_free;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_BT2020;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_SMPTE431;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_SMPTE432;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_MPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_IEC61966_2_1;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_mallocz;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.util.Optional;
import java.util.Set;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;

/** Decodes one coded picture. */
public final class StillDecoder {
    private static final Set<Integer> WIDE_GAMUTS = Set.of(AVCOL_PRI_BT2020, AVCOL_PRI_SMPTE431, AVCOL_PRI_SMPTE432);
    private static final String NAME = "the coded picture";

    /** What a container says of a picture's colours, in the numbers of ITU-T H.273. It overrides the codec's own tags. */
    public record Colors(int primaries, int transfer, int matrix, boolean fullRange) {}

    /** What to decode to. */
    public enum Goal {
        GRAY,
        /** RGB in the picture's own colour space. */
        RGB,
        /** RGB, with wide-gamut and HDR colours mapped to sRGB. */
        SRGB
    }

    private StillDecoder() {}

    /**
     * Decodes to 8 bits, or to 16 if there are more than 8.
     *
     * @param setup the codec's configuration record
     */
    public static Picture decode(
            String codec, byte[] setup, byte[] data, Optional<Colors> colors, Goal goal, int threads)
            throws IOException {
        AVCodecParameters parameters = avcodec_parameters_alloc()
                .codec_type(AVMEDIA_TYPE_VIDEO)
                .codec_id(avcodec_descriptor_get_by_name(codec).id());
        parameters
                .extradata(new BytePointer(av_mallocz((long) setup.length + AV_INPUT_BUFFER_PADDING_SIZE)).put(setup))
                .extradata_size(setup.length);
        AVPacket packet = av_packet_alloc();
        AVFrame frame = av_frame_alloc();
        try (Decoder decoder = new Decoder(parameters, NAME, threads);
                Scaler scaler = new Scaler()) {
            Av.check(av_new_packet(packet, data.length), "cannot hold " + NAME);
            packet.data().put(data);
            decoder.send(packet);
            if (!decoder.receive(frame)) {
                decoder.send(null);
                if (!decoder.receive(frame)) {
                    throw new IOException(Av.damaged(NAME));
                }
            }
            colors.ifPresent(tags -> retag(frame, tags));
            Depth depth = av_pix_fmt_desc_get(frame.format()).comp(0).depth() > 8 ? Depth.U16 : Depth.U8;
            Format format = Format.of(goal == Goal.GRAY ? Layout.GRAY : Layout.RGB, depth);
            boolean mapped = goal == Goal.SRGB && WIDE_GAMUTS.contains(frame.color_primaries());
            scaler.convert(frame, target -> {
                PixelFormats.describe(target, frame.width(), frame.height(), format);
                if (mapped) {
                    target.color_primaries(AVCOL_PRI_BT709).color_trc(AVCOL_TRC_IEC61966_2_1);
                }
            });
            return PixelFormats.view(frame, format, Arena.global()).copy();
        } finally {
            av_frame_free(frame);
            av_packet_free(packet);
            avcodec_parameters_free(parameters);
        }
    }

    private static void retag(AVFrame frame, Colors tags) {
        frame.color_primaries(tags.primaries)
                .color_trc(tags.transfer)
                .color_range(tags.fullRange ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG);
        if (tags.matrix != AVCOL_SPC_UNSPECIFIED) {
            frame.colorspace(tags.matrix);
        }
    }
}
