package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_HEVC;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_MPEG4;
import static org.bytedeco.ffmpeg.global.avcodec.AV_FIELD_BT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_FIELD_PROGRESSIVE;
import static org.bytedeco.ffmpeg.global.avcodec.AV_FIELD_TB;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_CENTER;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_LEFT;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_TOPLEFT;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_get_ref_count;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Plane;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import dev.whirl.video.Ratio;
import dev.whirl.video.Tags;
import dev.whirl.video.VideoOptions;
import dev.whirl.video.flow.Container;
import dev.whirl.video.flow.FramePool;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;

/** Encodes frames into a stream of a {@link Muxer}, lending pooled pixels to the encoder without copying them. */
final class VideoEncoder implements AutoCloseable {
    /** MPEG-4 part 2 stores its clock in 16 bits. */
    private static final int MPEG4_CLOCK = 60_000;

    /** This many steps of H.264's quantiser halve the detail. */
    private static final int HALVING = 6;

    private static final int COARSEST = 51;
    private static final int COARSE_FRAMES = 12;

    /** A frame that the encoder may still be reading: it does so while it holds a reference to the token. */
    private record Loan(Frame frame, AVBufferRef token) {
        void end() {
            av_buffer_unref(token);
            frame.close();
        }
    }

    private final Muxer muxer;
    private final AVCodec codec;
    private final int pixelFormat;
    private final Map<String, String> settings;
    private final ClipInfo info;
    private final AVStream stream;
    private final FramePool aligned;
    private final AVFrame staged;
    private final Scaler scaler = new Scaler();
    private final Deque<Loan> loans = new ArrayDeque<>();
    private final Map<Long, Long> lengths = new HashMap<>();
    private Encoder encoder;
    private long lastStamp = Long.MIN_VALUE;
    /** Steps of the quantiser that have been added to get past frames of noise, and for how many more frames. */
    private int coarser;

    private int coarseFrames;

    private VideoEncoder(Muxer muxer, AVCodec codec, int pixelFormat, ClipInfo info, Map<String, String> settings)
            throws IOException {
        this.muxer = muxer;
        this.codec = codec;
        this.pixelFormat = pixelFormat;
        this.info = info;
        this.settings = settings;
        this.encoder = start();
        this.staged = av_frame_alloc();
        this.stream = muxer.add(encoder.context)
                .avg_frame_rate(encoder.context.framerate())
                .sample_aspect_ratio(encoder.context.sample_aspect_ratio());
        this.aligned = new FramePool(info.width(), info.height(), info.format(), FramePool.ALIGNMENT);
        if (encoder.context.codec_id() == AV_CODEC_ID_HEVC && muxer.container != Container.MKV) {
            stream.codecpar()
                    .codec_tag(avutil.MKTAG(
                            (byte) 'h', (byte) 'v', (byte) 'c', (byte) '1')); // Apple's players take no other.
        }
    }

    /** Opens the first of the candidate encoders that starts on this machine. */
    static VideoEncoder open(Muxer muxer, ClipInfo clip, VideoOptions options) throws IOException {
        IOException failure = null;
        IllegalArgumentException refusal = new IllegalArgumentException("this build of FFmpeg has no video encoder '"
                + options.codec().orElse("") + "'; use h264, hevc, av1, vp9, prores or ffv1");
        for (String name : Codecs.candidates(options.codec(), muxer.container, StoredFormat.isDeep(clip))) {
            AVCodec codec = avcodec_find_encoder_by_name(name);
            if (codec == null || codec.type() != AVMEDIA_TYPE_VIDEO) {
                continue;
            }
            try {
                return open(muxer, codec, clip, options);
            } catch (IllegalArgumentException e) {
                refusal = e;
                failure = null;
            } catch (IOException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw new IOException(
                    failure.getMessage() + "; check that it suits " + clip.width() + "x" + clip.height()
                            + " and this machine, or choose another codec",
                    failure);
        }
        throw refusal;
    }

    private static VideoEncoder open(Muxer muxer, AVCodec codec, ClipInfo clip, VideoOptions options)
            throws IOException {
        String name = codec.name().getString();
        if (!muxer.holds(codec.id())) {
            throw new IllegalArgumentException(muxer.container + " cannot hold "
                    + avcodec_get_name(codec.id()).getString() + "; choose another codec, or write .mkv");
        }
        StoredFormat stored = StoredFormat.choose(codec, clip, options.matrix());
        Layout layout = stored.format().layout();
        if (Codecs.needsEvenSize(name)
                && ((clip.width() & layout.shiftX(1)) | (clip.height() & layout.shiftY(1))) != 0) {
            throw new IllegalArgumentException(
                    "the encoder " + name + " needs an even width and height, not " + clip.width() + "x" + clip.height()
                            + "; crop or resize to even sides, or use the codec vp9 or ffv1");
        }
        ClipInfo info = clip.withFrames(clip.width(), clip.height(), stored.format());
        if (name.equals("libsvtav1")) {
            SvtLog.silence();
        }
        return new VideoEncoder(muxer, codec, stored.pixelFormat(), info, Codecs.options(name, options));
    }

    private Encoder start() throws IOException {
        Encoder started = new Encoder(codec);
        try {
            AVCodecContext context = started.context.pix_fmt(pixelFormat);
            describe(context, info);
            settings.forEach(started::set);
            if (coarser > 0) {
                context.qmin(Math.min(COARSEST, context.qmin() + coarser))
                        .qmax(Math.max(context.qmax(), context.qmin()));
            }
            started.open();
            return started;
        } catch (IOException | RuntimeException e) {
            started.close();
            throw e;
        }
    }

    private static void describe(AVCodecContext context, ClipInfo info) {
        Tags tags = info.tags();
        context.width(info.width())
                .height(info.height())
                .colorspace(PixelFormats.colorSpace(info.format()))
                .color_range(PixelFormats.colorRange(info.format()))
                .color_primaries(tags.primaries())
                .color_trc(tags.transfer())
                .chroma_sample_location(
                        switch (tags.siting()) {
                            case LEFT -> AVCHROMA_LOC_LEFT;
                            case CENTER -> AVCHROMA_LOC_CENTER;
                            case TOP_LEFT -> AVCHROMA_LOC_TOPLEFT;
                        })
                .field_order(
                        switch (tags.scan()) {
                            case PROGRESSIVE -> AV_FIELD_PROGRESSIVE;
                            case TOP_FIRST -> AV_FIELD_TB;
                            case BOTTOM_FIRST -> AV_FIELD_BT;
                        });
        int clock = context.codec_id() == AV_CODEC_ID_MPEG4 ? Math.min(info.clock(), MPEG4_CLOCK) : info.clock();
        Av.set(context.time_base(), new Ratio(1, clock));
        Av.set(context.framerate(), info.rate());
        Av.set(context.sample_aspect_ratio(), tags.pixelAspect());
    }

    /** The format of the pixels that this encoder takes. */
    Format format() {
        return info.format();
    }

    void write(Frame frame) throws IOException {
        AVCodecContext context = encoder.context;
        lastStamp = Math.max(lastStamp + 1, Av.toTicks(frame.time().toNanos(), context.time_base()));
        lengths.put(lastStamp, Math.max(1, Av.toTicks(frame.length().toNanos(), context.time_base())));
        lend(frame);
        try {
            staged.pts(lastStamp).quality(context.global_quality()).chroma_location(context.chroma_sample_location());
            if (pixelFormat != staged.format()) {
                scaler.convert(staged, target -> target.format(pixelFormat));
            }
            encodeStaged();
        } finally {
            av_frame_unref(staged);
        }
        while (!loans.isEmpty() && av_buffer_get_ref_count(loans.element().token()) == 1) {
            loans.remove().end();
        }
    }

    /**
     * OpenH264 fails on a frame that it cannot make smaller than its buffer, such as the noise in the middle of a dissolve. It
     * holds no frames back and its headers do not vary, so a coarser instance takes over for a while.
     */
    private void encodeStaged() throws IOException {
        if (coarser > 0 && --coarseFrames == 0) {
            restart(0);
        }
        while (encoder.toString().equals("libopenh264") && coarser < COARSEST) {
            if (encoder.offer(staged, this::mux)) {
                return;
            }
            restart(coarser + HALVING);
        }
        encoder.encode(staged, this::mux);
    }

    private void restart(int steps) throws IOException {
        coarser = steps;
        coarseFrames = COARSE_FRAMES;
        Encoder replaced = encoder;
        encoder = start();
        replaced.close();
    }

    /** Points the staged frame at a frame's pixels, or at a copy where the encoder could not safely read those. */
    private void lend(Frame frame) {
        Picture picture = frame.picture(info.format());
        picture.require(info.width(), info.height(), info.format());
        Frame lent;
        if (suitsVectors(picture)) {
            lent = frame.share(frame.time(), frame.length());
        } else {
            lent = aligned.take(frame.time(), frame.length());
            picture.copyTo(lent.picture());
            picture = lent.picture();
        }
        AVBufferRef token = av_buffer_alloc(1);
        loans.add(new Loan(lent, token));
        PixelFormats.describe(staged, info.width(), info.height(), info.format())
                .buf(0, av_buffer_ref(token));
        for (int p = 0; p < picture.planes().size(); p++) {
            staged.data(p, Av.pointer(picture.plane(p).bytes()))
                    .linesize(p, picture.plane(p).pitch());
        }
    }

    private static boolean suitsVectors(Picture picture) {
        return IntStream.range(0, picture.planes().size()).allMatch(p -> {
            Plane plane = picture.plane(p);
            long spare = plane.bytes().byteSize() - plane.row(picture.layout().planeHeight(p, picture.height()));
            return plane.bytes().isNative()
                    && (plane.bytes().address() | plane.pitch()) % FramePool.ALIGNMENT == 0
                    && spare >= FramePool.ALIGNMENT;
        });
    }

    private void mux(AVPacket packet) throws IOException {
        packet.duration(Objects.requireNonNullElse(lengths.remove(packet.pts()), 0L));
        muxer.write(packet, encoder.context.time_base(), stream);
    }

    void finish() throws IOException {
        encoder.encode(null, this::mux);
    }

    @Override
    public void close() {
        encoder.close();
        loans.forEach(Loan::end);
        aligned.close();
        scaler.close();
        av_frame_free(staged);
    }

    @Override
    public String toString() {
        return encoder + " " + info.format();
    }
}
