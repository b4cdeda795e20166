package dev.whirl;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/**
 * What one run did.
 *
 * @param device where it ran
 * @param kernelTime the time in kernels; a TornadoVM device measures it only with {@link EngineOptions#profile}
 * @param totalTime the whole run: allocation, compilation, copies and kernels
 * @param kernels kernel launches on a TornadoVM device
 * @param uploads copies of pixels to a device
 * @param downloads copies of pixels from a device
 * @param compilations task graphs compiled for this run
 */
public record Report(
        Device device,
        Optional<Duration> kernelTime,
        Duration totalTime,
        int kernels,
        int uploads,
        int downloads,
        int compilations) {

    @Override
    public String toString() {
        return device + ": "
                + kernelTime.map(time -> "kernel " + millis(time) + ", ").orElse("") + "total " + millis(totalTime)
                + (compilations > 0 ? " with compilation" : "");
    }

    private static String millis(Duration time) {
        return String.format(Locale.ROOT, "%.2f ms", time.toNanos() / 1e6);
    }
}
