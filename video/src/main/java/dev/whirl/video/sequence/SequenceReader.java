package dev.whirl.video.sequence;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.video.Clip;
import dev.whirl.video.ClipInfo;
import dev.whirl.video.Ratio;
import dev.whirl.video.flow.Parallel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Fetches the pictures of a sequence, decoding a few at once. They must all have one size. */
public final class SequenceReader implements Stills.Fetcher {
    private final List<Path> files;
    private final Picture first;
    private Picture[] batch;
    private int batchStart;

    private SequenceReader(List<Path> files) throws IOException {
        this.files = files;
        this.first = Pictures.toSrgb(Pictures.read(files.getFirst()));
        this.batch = new Picture[] {first};
    }

    /** The files of a sequence as a clip. */
    public static Clip open(Numbering names, Ratio rate) throws IOException {
        List<Path> files = names.existing();
        if (files.isEmpty()) {
            throw new IOException("no file matches " + names.pattern() + "; the first might be " + names.file(1));
        }
        SequenceReader reader = new SequenceReader(files);
        Picture model = reader.first;
        return new Stills(ClipInfo.of(model.width(), model.height(), model.format(), rate), files.size(), reader);
    }

    @Override
    public Picture fetch(long index) throws IOException {
        if (index < batchStart || index >= batchStart + batch.length) {
            int start = (int) index;
            boolean inOrder = start == batchStart + batch.length;
            Picture[] next = new Picture[inOrder ? Math.min(Parallel.PICTURES, files.size() - start) : 1];
            Parallel.run(next.length, i -> next[i] = read(files.get(start + i)));
            batch = next;
            batchStart = start;
        }
        return batch[(int) index - batchStart];
    }

    private Picture read(Path file) throws IOException {
        Picture picture = Pictures.toSrgb(Pictures.read(file));
        if (!picture.bounds().equals(first.bounds())) {
            throw new IOException("%s is %s but %s is %s; the pictures of a sequence must have one size"
                    .formatted(file, picture, files.getFirst(), first));
        }
        if (first.layout().isGray() && !picture.layout().isGray()) {
            throw new IOException(
                    file + " is in colour but " + files.getFirst() + " is grey; save the first picture in colour too");
        }
        return picture;
    }
}
