package dev.whirl.io;

import java.io.IOException;

/** A file that is not damaged, but is not read. The message follows the file's name. */
final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    Refusal(String predicate) {
        super(predicate);
    }
}
