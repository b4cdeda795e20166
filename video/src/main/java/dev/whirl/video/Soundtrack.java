package dev.whirl.video;

import java.nio.file.Path;
import java.time.Duration;

/** Where a clip's sound comes from. A sink reads it from there while it writes the frames, and so keeps it in step. */
public sealed interface Soundtrack {
    Soundtrack NONE = new None();

    /** Whether there is anything to hear. */
    boolean audible();

    /** No sound. */
    record None() implements Soundtrack {
        @Override
        public boolean audible() {
            return false;
        }
    }

    /** Everything in a file but its frames: sound, subtitles, chapters and titles. */
    record Copied(Path file, boolean audible) implements Soundtrack {}

    /**
     * The main sound track of one clip, fading into that of another.
     *
     * @param start when the second begins
     * @param overlap how long both play
     */
    record CrossFaded(Soundtrack first, Soundtrack second, Duration start, Duration overlap) implements Soundtrack {
        @Override
        public boolean audible() {
            return first.audible() || second.audible();
        }
    }
}
