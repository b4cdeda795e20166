package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_CONFIG_PIX_FORMAT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_MJPEG;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_PROP_LOSSY;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_descriptor_get;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_supported_config;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_BT2020;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_GBRAP16;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_NONE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_P010;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGBA64;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P10;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Range;
import dev.whirl.YuvMatrix;
import dev.whirl.video.ClipInfo;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;

/**
 * The format in which an encoder gets a clip's frames.
 *
 * @param pixelFormat FFmpeg's number for {@code format}, or for the same samples packed as the encoder wants them
 */
record StoredFormat(Format format, int pixelFormat) {
    private static final List<Layout> LAYOUTS = List.of(
            Layout.YUV420,
            Layout.NV12,
            Layout.YUV422,
            Layout.YUV444,
            Layout.RGB,
            Layout.BGRX,
            Layout.RGBA,
            Layout.BGRA);
    private static final List<Depth> DEPTHS = List.of(Depth.U8, Depth.U10, Depth.U12, Depth.U16);

    /** Hardware encoders take 10-bit 4:2:0 only as P010, and FFV1 takes deep RGBA only in planes. */
    private static final Map<Integer, Integer> REPACKED =
            Map.of(AV_PIX_FMT_YUV420P10, AV_PIX_FMT_P010, AV_PIX_FMT_RGBA64, AV_PIX_FMT_GBRAP16);

    /** Whether the default codec must have more than 8 bits. */
    static boolean isDeep(ClipInfo clip) {
        return clip.format().depth() != Depth.U8;
    }

    /** Of the formats that an encoder takes, the one that keeps most of a clip: its depth first, then its chroma. */
    static StoredFormat choose(AVCodec codec, ClipInfo clip, Optional<YuvMatrix> matrix) {
        Format wanted = wanted(codec, clip, matrix);
        Set<Integer> taken = taken(codec);
        return Stream.concat(
                        Stream.of(wanted),
                        LAYOUTS.stream()
                                .flatMap(layout -> DEPTHS.stream()
                                        .map(depth -> wanted.with(layout).with(depth))))
                .map(format -> new StoredFormat(format, packing(format, taken)))
                .filter(stored -> stored.pixelFormat != AV_PIX_FMT_NONE
                        && (taken.isEmpty() || taken.contains(stored.pixelFormat)))
                .min(Comparator.comparingInt(stored -> loss(wanted, stored.format)))
                .orElseThrow(() -> new IllegalArgumentException("the encoder "
                        + codec.name().getString() + " takes no YUV or RGB frames; choose another codec"));
    }

    /** YUV stays as it is. Grey and RGB become 4:2:0, which every player shows, unless the codec is lossless. */
    private static Format wanted(AVCodec codec, ClipInfo clip, Optional<YuvMatrix> matrix) {
        Format format = clip.format();
        if (format.layout().isYuv()) {
            return codec.id() == AV_CODEC_ID_MJPEG
                    ? new Format(format.layout(), format.depth(), YuvMatrix.BT601, Range.FULL)
                    : format;
        }
        if ((avcodec_descriptor_get(codec.id()).props() & AV_CODEC_PROP_LOSSY) == 0) {
            return format;
        }
        YuvMatrix usual = clip.tags().primaries() == AVCOL_PRI_BT2020 ? YuvMatrix.BT2020 : YuvMatrix.BT709;
        Depth depth = isDeep(clip) ? Depth.U10 : Depth.U8;
        return wanted(
                codec,
                clip.withFrames(
                        clip.width(),
                        clip.height(),
                        new Format(Layout.YUV420, depth, matrix.orElse(usual), Range.LIMITED)),
                matrix);
    }

    /** The pixel formats that an encoder takes; none if it takes any. */
    private static Set<Integer> taken(AVCodec codec) {
        IntPointer list = new IntPointer((Pointer) null);
        int[] count = {0};
        avcodec_get_supported_config(null, codec, AV_CODEC_CONFIG_PIX_FORMAT, 0, list, count);
        return IntStream.range(0, count[0]).mapToObj(i -> list.get(i)).collect(Collectors.toSet());
    }

    private static int packing(Format format, Set<Integer> taken) {
        int plain = PixelFormats.id(format);
        return taken.isEmpty() || taken.contains(plain) ? plain : REPACKED.getOrDefault(plain, plain);
    }

    private static int loss(Format wanted, Format stored) {
        int bits = stored.depth().bits() - wanted.depth().bits();
        int chroma = halvings(stored.layout()) - halvings(wanted.layout());
        int model = stored.layout().isYuv() == wanted.layout().isYuv() ? 0 : 500;
        int alpha = stored.layout().hasAlpha() == wanted.layout().hasAlpha() ? 0 : 300;
        return model + alpha + (bits < 0 ? -1000 * bits : bits) + (chroma > 0 ? 100 * chroma : -10 * chroma);
    }

    private static int halvings(Layout layout) {
        return layout.shiftX(1) + layout.shiftY(1);
    }
}
