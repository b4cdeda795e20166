package dev.whirl.cli;

import dev.whirl.Pipeline;
import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine;

/** The options of {@code whirl apply} for clips, and the run itself; not built yet. */
final class VideoJob {
    /**
     * Whether IN and OUT, as typed, name a clip or a numbered sequence.
     *
     * @param stdin supports mark and reset, and is left where it was
     */
    boolean handles(String in, String out, InputStream stdin) throws IOException {
        return false;
    }

    @SuppressWarnings("DoNotCallSuggester")
    void run(
            String in,
            String out,
            InputStream stdin,
            Pipeline pipeline,
            EngineFlags engine,
            boolean force,
            CommandLine command)
            throws IOException {
        throw new IOException("clips are not supported yet");
    }
}
