package dev.whirl.video.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.FF_QP2LAMBDA;

import dev.whirl.video.VideoOptions;
import dev.whirl.video.flow.Container;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which encoders to try, and how each spells a quality. */
final class Codecs {
    /** The encoders of each codec, the best first. */
    private static final Map<String, List<String>> FAMILIES = Map.of(
            "h264", List.of("libx264", "h264_nvenc", "libopenh264"),
            "hevc", List.of("libx265", "hevc_nvenc"),
            "h265", List.of("libx265", "hevc_nvenc"),
            "av1", List.of("av1_nvenc", "libsvtav1", "libaom-av1"),
            "vp8", List.of("libvpx"),
            "vp9", List.of("libvpx-vp9"),
            "prores", List.of("prores_ks"));

    /** Options by which a user takes over the choice of quality. */
    private static final Set<String> RATE_CONTROL = Set.of("b", "crf", "qp", "cq", "global_quality", "lossless");

    private static final Set<String> EVEN_ONLY =
            Set.of("libx264", "libx265", "libopenh264", "libsvtav1", "h264_nvenc", "hevc_nvenc", "av1_nvenc");

    private Codecs() {}

    /** The encoders for a codec that a user named or, by default, for the most playable codec that keeps the depth. */
    static List<String> candidates(Optional<String> codec, Container container, boolean deep) {
        List<String> usual =
                deep ? List.of("hevc", "av1", "prores") : List.of(container == Container.WEBM ? "vp9" : "h264");
        return codec.map(name -> List.of(name.toLowerCase(Locale.ROOT))).orElse(usual).stream()
                .flatMap(name -> FAMILIES.getOrDefault(name, List.of(name)).stream())
                .toList();
    }

    /** Whether an encoder refuses, or silently crops, subsampled frames of an odd size. */
    static boolean needsEvenSize(String encoder) {
        return EVEN_ONLY.contains(encoder);
    }

    /** An encoder's options: Whirl's own, then the user's. */
    static Map<String, String> options(String encoder, VideoOptions options) {
        Map<String, String> all = new LinkedHashMap<>(speed(encoder));
        if (Collections.disjoint(RATE_CONTROL, options.encoderOptions().keySet())) {
            all.putAll(quality(encoder, options.quality()));
        }
        all.putAll(options.encoderOptions());
        return all;
    }

    private static Map<String, String> speed(String encoder) {
        return switch (encoder) {
            case "libx265" -> Map.of("x265-params", "log-level=none");
            case "libopenh264" -> Map.of("profile", "high", "coder", "cabac", "g", "250");
            case "libvpx", "libvpx-vp9" -> Map.of("cpu-used", "4");
            case "libsvtav1" -> Map.of("preset", "9");
            case "libaom-av1" -> Map.of("usage", "realtime", "cpu-used", "7", "row-mt", "1");
            default -> Map.of();
        };
    }

    private static Map<String, String> quality(String encoder, int quality) {
        // The default quality gives 18 on H.264's scale, where losses stop being visible.
        double level = 50 - 0.4 * quality;
        String h264 = Long.toString(Math.round(level));
        String av1 = Long.toString(Math.round(level * 1.1));
        return switch (encoder) {
            case "libx264", "libx265" -> Map.of("crf", h264);
            case "h264_nvenc", "hevc_nvenc", "av1_nvenc" -> Map.of("rc", "vbr", "cq", h264, "b", "0");
            case "libopenh264" -> Map.of("qmin", h264, "qmax", h264);
            case "libsvtav1", "libaom-av1", "libvpx-vp9" -> Map.of("crf", av1, "b", "0");
            case "libvpx" -> Map.of("crf", av1, "qmax", av1, "b", "100M");
            default ->
                Map.of(
                        "flags",
                        "+qscale",
                        "global_quality",
                        Long.toString(Math.round(FF_QP2LAMBDA * Math.pow(2, (level - 12) / 7.6))));
        };
    }
}
