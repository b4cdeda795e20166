package dev.whirl.engine;

import dev.whirl.WhirlException;

/** A device in good order cannot take a job, so {@code auto} gives that job to the CPU and keeps the device. */
public final class DeclinedException extends WhirlException {
    private static final long serialVersionUID = 1;

    public DeclinedException(String message) {
        super(message);
    }
}
