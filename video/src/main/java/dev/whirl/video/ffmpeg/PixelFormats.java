package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_MPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT2020_NCL;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT470BG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_FCC;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_RESERVED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_RGB;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE170M;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE240M;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_ALPHA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_RGB;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_NONE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVJ420P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVJ422P;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUVJ444P;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_plane_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_get_pix_fmt;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.Range;
import dev.whirl.YuvMatrix;
import dev.whirl.video.ClipInfo;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;

/** Translates between FFmpeg's pixel formats and Whirl's. */
final class PixelFormats {
    private static final Map<Integer, Format> KNOWN = known();

    private PixelFormats() {}

    private static Map<Integer, Format> known() {
        Map<Integer, Format> known = new HashMap<>();
        for (Layout layout : Layout.values()) {
            for (Depth depth : Depth.values()) {
                Format format = Format.of(layout, depth);
                known.put(id(format), format);
            }
        }
        known.put(AV_PIX_FMT_YUVJ420P, Format.of(Layout.YUV420));
        known.put(AV_PIX_FMT_YUVJ422P, Format.of(Layout.YUV422));
        known.put(AV_PIX_FMT_YUVJ444P, Format.of(Layout.YUV444));
        known.remove(AV_PIX_FMT_NONE);
        return known;
    }

    /** FFmpeg's number for the same samples, or {@code AV_PIX_FMT_NONE}. */
    static int id(Format format) {
        boolean bytes = format.depth() == Depth.U8;
        String bits = bytes ? "" : Integer.toString(format.depth().bits());
        String name = format.layout().name().toLowerCase(Locale.ROOT);
        return av_get_pix_fmt(
                switch (format.layout()) {
                    case GRAY -> name + bits;
                    case YUV420, YUV422, YUV444 -> name + "p" + bits;
                    case RGB, BGR -> name + 3 * format.depth().bits();
                    case RGBA, BGRA, ABGR ->
                        bytes ? name : name + 4 * format.depth().bits();
                    case NV12, RGBX, BGRX -> name.replace('x', '0') + bits;
                    case GRAY_ALPHA -> "ya" + format.depth().bits();
                });
    }

    /**
     * The format of a decoded frame or, where Whirl has no such layout, one that holds it without loss.
     *
     * @param override the matrix to assume, whatever the frame's tag
     */
    static Format of(AVFrame frame, Optional<YuvMatrix> override) throws IOException {
        AVPixFmtDescriptor descriptor = av_pix_fmt_desc_get(frame.format());
        Format known = KNOWN.get(frame.format());
        Format samples = known == null ? holder(descriptor) : known;
        boolean full = frame.color_range() == AVCOL_RANGE_UNSPECIFIED
                ? samples.layout().isGray() || descriptor.name().getString().startsWith("yuvj")
                : frame.color_range() == AVCOL_RANGE_JPEG;
        YuvMatrix matrix =
                override.isPresent() || !samples.layout().isYuv() ? override.orElse(YuvMatrix.BT601) : matrix(frame);
        return new Format(samples.layout(), samples.depth(), matrix, full ? Range.FULL : Range.LIMITED);
    }

    private static Format holder(AVPixFmtDescriptor descriptor) {
        Depth depth = descriptor.comp(0).depth() > 8 ? Depth.U16 : Depth.U8;
        if ((descriptor.flags() & AV_PIX_FMT_FLAG_ALPHA) != 0) {
            return Format.of(Layout.RGBA, depth);
        }
        boolean yuv = (descriptor.flags() & AV_PIX_FMT_FLAG_RGB) == 0 && descriptor.nb_components() == 3;
        return Format.of(yuv ? Layout.YUV444 : Layout.RGB, depth);
    }

    private static YuvMatrix matrix(AVFrame frame) throws IOException {
        return switch (frame.colorspace()) {
            case AVCOL_SPC_BT709, AVCOL_SPC_SMPTE240M -> YuvMatrix.BT709;
            case AVCOL_SPC_BT470BG, AVCOL_SPC_SMPTE170M, AVCOL_SPC_FCC -> YuvMatrix.BT601;
            case AVCOL_SPC_BT2020_NCL -> YuvMatrix.BT2020;
            case AVCOL_SPC_UNSPECIFIED, AVCOL_SPC_RESERVED, AVCOL_SPC_RGB ->
                ClipInfo.usualMatrix(frame.width(), frame.height());
            default ->
                throw new IOException("the colour matrix with code " + frame.colorspace()
                        + " is not BT.601, BT.709 or BT.2020; convert the clip, or name the matrix to assume");
        };
    }

    /** Whether a frame's samples are laid out as in a format. */
    static boolean stores(AVFrame frame, Format format) {
        return Format.of(format.layout(), format.depth()).equals(KNOWN.get(frame.format()));
    }

    static int colorSpace(Format format) {
        if (!format.layout().isYuv()) {
            return format.layout().isGray() ? AVCOL_SPC_UNSPECIFIED : AVCOL_SPC_RGB;
        }
        return switch (format.matrix()) {
            case BT601 -> AVCOL_SPC_SMPTE170M;
            case BT709 -> AVCOL_SPC_BT709;
            case BT2020 -> AVCOL_SPC_BT2020_NCL;
        };
    }

    static int colorRange(Format format) {
        return format.range() == Range.FULL ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG;
    }

    /** Gives a frame a size and a format, but no pixels. */
    static AVFrame describe(AVFrame frame, int width, int height, Format format) {
        return frame.width(width)
                .height(height)
                .format(id(format))
                .colorspace(colorSpace(format))
                .color_range(colorRange(format));
    }

    /** A frame's own pixels as a picture, which cannot be used once the arena is closed. */
    @SuppressWarnings("restricted")
    static Picture view(AVFrame frame, Format format, Arena arena) {
        List<Plane> planes = new ArrayList<>();
        for (int p = 0; p < format.layout().planes(); p++) {
            AVBufferRef buffer = av_frame_get_plane_buffer(frame, p);
            long start = frame.data(p).address();
            long bytes = buffer.data().address() + buffer.size() - start;
            planes.add(new Plane(MemorySegment.ofAddress(start).reinterpret(bytes, arena, null), frame.linesize(p)));
        }
        return new Picture(frame.width(), frame.height(), format, planes, Metadata.NONE);
    }
}
