package dev.whirl.bench.work;

import java.io.IOException;

/**
 * A row's work as {@code whirl apply} takes it.
 *
 * @param input the name of its picture among the {@link Inputs}
 */
public record Command(String input, Text text) {
    /** The pipeline text, with any file that it names written. */
    public interface Text {
        String on(Inputs inputs) throws IOException;
    }
}
