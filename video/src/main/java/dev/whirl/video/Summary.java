package dev.whirl.video;

import dev.whirl.Report;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What a run over a clip did.
 *
 * @param lastRun the engine's report on the last frame that needed computing
 * @param omissions see {@link FrameSink#omissions}
 */
public record Summary(long frames, Duration time, Optional<Report> lastRun, List<String> omissions) {}
