package dev.whirl.video.flow;

import dev.whirl.Format;
import dev.whirl.io.OutputFile;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A sink whose file appears complete or not at all. */
public final class WholeFile implements FrameSink {
    /** Opens the sink that does the writing. */
    @FunctionalInterface
    public interface Opener {
        FrameSink open(Path temporary) throws IOException;
    }

    private final OutputFile file;
    private final FrameSink sink;

    public WholeFile(Path target, boolean replace, Opener opener) throws IOException {
        this.file = OutputFile.create(target, replace);
        try {
            this.sink = opener.open(file.path());
        } catch (IOException | RuntimeException | Error e) {
            file.close();
            throw e;
        }
    }

    @Override
    public void write(Frame frame) throws IOException {
        sink.write(frame);
    }

    @Override
    public Format formatFor(Format offered) {
        return sink.formatFor(offered);
    }

    @Override
    public List<String> omissions() {
        return sink.omissions();
    }

    @Override
    public void finish() throws IOException {
        sink.finish();
        file.commit();
    }

    @Override
    public void close() throws IOException {
        try (file) {
            sink.close();
        }
    }

    @Override
    public String toString() {
        return sink.toString();
    }
}
