package dev.whirl.video.sequence;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.WriteOptions;
import dev.whirl.engine.Workers;
import dev.whirl.io.FileFormat;
import dev.whirl.io.Frames;
import dev.whirl.io.OutputFile;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Frame;
import dev.whirl.video.FrameSink;
import dev.whirl.video.flow.Parallel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** Writes each frame as a picture file, numbered from 1, a few at once. The files appear together, at the end. */
public final class SequenceWriter implements FrameSink {
    private final Numbering names;
    private final FileFormat format;
    private final ClipInfo info;
    private final boolean replace;
    private final List<OutputFile> files = new ArrayList<>();
    private final List<Frame> batch = new ArrayList<>();

    public SequenceWriter(Numbering names, ClipInfo info, boolean replace) {
        this.names = names;
        this.format = FileFormat.of(names.pattern());
        this.info = info;
        this.replace = replace;
    }

    @Override
    public Format formatFor(Format offered) {
        return offered.layout().isYuv() ? offered.with(Layout.RGB) : offered;
    }

    @Override
    public void write(Frame frame) throws IOException {
        files.add(OutputFile.create(names.file(files.size() + 1L), replace));
        batch.add(frame.share(frame.time(), frame.length()));
        if (batch.size() == Parallel.PICTURES) {
            writeBatch();
        }
    }

    private void writeBatch() throws IOException {
        int start = files.size() - batch.size();
        Parallel.run(batch.size(), i -> {
            try (OutputStream out = Files.newOutputStream(files.get(start + i).path(), StandardOpenOption.WRITE)) {
                Frames.of(batch.get(i).picture()).write(out, format, WriteOptions.DEFAULT);
            } catch (IOException e) {
                Workers.checkInterrupt(Thread.currentThread());
                throw new IOException("cannot write " + names.file(start + i + 1L) + ": " + e.getMessage(), e);
            }
        });
        batch.forEach(Frame::close);
        batch.clear();
    }

    @Override
    public List<String> omissions() {
        return info.sound().audible() ? List.of("the sound was left out: pictures cannot hold it") : List.of();
    }

    @Override
    public void finish() throws IOException {
        writeBatch();
        for (OutputFile file : files) {
            file.commit();
        }
    }

    @Override
    public void close() throws IOException {
        batch.forEach(Frame::close);
        for (OutputFile file : files) {
            file.close();
        }
    }

    @Override
    public String toString() {
        return "pictures";
    }
}
