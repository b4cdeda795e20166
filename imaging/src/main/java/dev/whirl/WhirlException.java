package dev.whirl;

import org.jspecify.annotations.Nullable;

/** A failure that is not the caller's mistake, such as a device fault. The message is one line: cause, then remedy. */
public class WhirlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WhirlException(String message) {
        super(message);
    }

    public WhirlException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
