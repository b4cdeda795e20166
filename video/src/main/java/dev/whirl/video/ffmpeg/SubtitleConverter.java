package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_PROP_TEXT_SUB;
import static org.bytedeco.ffmpeg.global.avcodec.av_new_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_shrink_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_decode_subtitle2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_descriptor_get;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_encode_subtitle;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avsubtitle_free;
import static org.bytedeco.ffmpeg.global.avutil.av_memdup;

import java.io.IOException;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avcodec.AVSubtitle;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.javacpp.BytePointer;

/** Turns text subtitles into the kind that another container holds. */
final class SubtitleConverter implements AutoCloseable {
    private static final int LONGEST_CUE = 1 << 16;

    private final Demuxer input;
    private final AVStream original;
    private final Muxer muxer;
    private final Decoder decoder;
    private final Encoder encoder;

    SubtitleConverter(Demuxer input, AVStream original, Muxer muxer) throws IOException {
        this.input = input;
        this.original = original;
        this.muxer = muxer;
        this.decoder = new Decoder(input, original, 1);
        this.encoder = Encoder.named(
                switch (muxer.container) {
                    case WEBM -> "webvtt";
                    case MKV -> "subrip";
                    default -> "mov_text";
                });
    }

    /** Whether a codec is text, rather than pictures of it. */
    static boolean accepts(int codec) {
        return avcodec_find_decoder(codec) != null
                && (avcodec_descriptor_get(codec).props() & AV_CODEC_PROP_TEXT_SUB) != 0;
    }

    /** Starts the encoder with the decoder's styles, and adds its stream. */
    AVStream open() throws IOException {
        int size = decoder.context.subtitle_header_size();
        BytePointer styles = new BytePointer(av_memdup(decoder.context.subtitle_header(), size + 1L));
        encoder.context.subtitle_header(styles).subtitle_header_size(size).time_base(original.time_base());
        encoder.open();
        return muxer.add(encoder.context);
    }

    void write(AVPacket packet, AVStream stream) throws IOException {
        int[] decoded = {0};
        AVPacket converted = av_packet_alloc();
        try (AVSubtitle cue = new AVSubtitle()) {
            Av.check(avcodec_decode_subtitle2(decoder.context, cue, decoded, packet), input.damaged);
            if (decoded[0] == 0) {
                return;
            }
            av_new_packet(converted, LONGEST_CUE);
            int size = cue.num_rects() == 0
                    ? 0
                    : avcodec_encode_subtitle(encoder.context, converted.data(), LONGEST_CUE, cue);
            avsubtitle_free(cue);
            if (Av.check(size, muxer.cannotWrite) > 0) {
                av_shrink_packet(converted, size);
                muxer.write(
                        converted.pts(packet.pts()).dts(packet.pts()).duration(packet.duration()),
                        original.time_base(),
                        stream);
            }
        } finally {
            av_packet_free(converted);
        }
    }

    @Override
    public void close() {
        encoder.close();
        decoder.close();
    }
}
