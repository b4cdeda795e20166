package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_copy_props;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_move_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_get_pix_fmt_name;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BICUBIC;
import static org.bytedeco.ffmpeg.global.swscale.SWS_FULL_CHR_H_INT;
import static org.bytedeco.ffmpeg.global.swscale.sws_alloc_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale_frame;

import dev.whirl.Format;
import java.io.IOException;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.jspecify.annotations.Nullable;

/** Converts with libswscale: stills, and the rare frames whose layout Whirl lacks or whose size changes within a clip. */
final class Scaler implements AutoCloseable {
    private @Nullable SwsContext context;

    /** Replaces a frame's pixels unless they already have this size and lie in memory as this format does. */
    void conform(AVFrame frame, int width, int height, Format format) throws IOException {
        if (frame.width() != width
                || frame.height() != height
                || !PixelFormats.stores(frame, format)
                || frame.linesize(0) < 0) {
            convert(frame, target -> PixelFormats.describe(target, width, height, format));
        }
    }

    /** Replaces a frame by one whose size and tags are the same but for what {@code change} sets, which includes its format. */
    void convert(AVFrame frame, Consumer<AVFrame> change) throws IOException {
        AVFrame target = av_frame_alloc().width(frame.width()).height(frame.height());
        try {
            av_frame_copy_props(target, frame);
            change.accept(target);
            if (context == null) {
                context = sws_alloc_context().flags(SWS_BICUBIC | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT);
            }
            Av.check(
                    sws_scale_frame(context, target, frame),
                    "cannot convert a frame of "
                            + av_get_pix_fmt_name(frame.format()).getString());
            av_frame_unref(frame);
            av_frame_move_ref(frame, target);
        } finally {
            av_frame_free(target);
        }
    }

    @Override
    public void close() {
        if (context != null) {
            sws_freeContext(context);
            context = null;
        }
    }
}
