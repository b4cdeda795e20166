package dev.whirl.video;

import dev.whirl.YuvMatrix;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * How clips are read and written. Start from {@link #DEFAULT}.
 *
 * @param codec h264, hevc, av1, vp9, prores, or the name of any FFmpeg encoder; by default chosen by container and depth
 * @param quality from 1 to 100
 * @param encoderOptions FFmpeg's options for the encoder, which override what {@code quality} sets
 * @param rate the rate of pictures read as a clip; other clips are brought to it by dropping or repeating frames
 * @param matrix the matrix of YUV that is read, whatever its tag says, and of YUV that is made from RGB
 * @param replace whether an existing output may be replaced
 */
public record VideoOptions(
        Optional<String> codec,
        int quality,
        Map<String, String> encoderOptions,
        Optional<Ratio> rate,
        Optional<YuvMatrix> matrix,
        boolean replace) {

    /** The quality at which the result looks the same as its source. */
    public static final int DEFAULT_QUALITY = 80;

    public static final VideoOptions DEFAULT =
            new VideoOptions(Optional.empty(), DEFAULT_QUALITY, Map.of(), Optional.empty(), Optional.empty(), false);

    private static final int MAX_RATE = 1000;

    public VideoOptions {
        if (quality < 1 || quality > 100) {
            throw new IllegalArgumentException("the video quality must be from 1 to 100, not " + quality);
        }
        if (rate.isPresent() && (rate.get().value() > MAX_RATE || rate.get().value() < 1.0 / MAX_RATE)) {
            throw new IllegalArgumentException(
                    "the rate must be from 1/" + MAX_RATE + " to " + MAX_RATE + ", not " + rate.get());
        }
        encoderOptions = Map.copyOf(encoderOptions);
    }

    public VideoOptions withCodec(String name) {
        return new VideoOptions(Optional.of(name), quality, encoderOptions, rate, matrix, replace);
    }

    public VideoOptions withQuality(int level) {
        return new VideoOptions(codec, level, encoderOptions, rate, matrix, replace);
    }

    public VideoOptions withEncoderOption(String key, String value) {
        Map<String, String> more = new HashMap<>(encoderOptions);
        more.put(key, value);
        return new VideoOptions(codec, quality, more, rate, matrix, replace);
    }

    public VideoOptions withRate(Ratio steady) {
        return new VideoOptions(codec, quality, encoderOptions, Optional.of(steady), matrix, replace);
    }

    public VideoOptions withMatrix(YuvMatrix weights) {
        return new VideoOptions(codec, quality, encoderOptions, rate, Optional.of(weights), replace);
    }

    public VideoOptions withReplace(boolean allowed) {
        return new VideoOptions(codec, quality, encoderOptions, rate, matrix, allowed);
    }
}
