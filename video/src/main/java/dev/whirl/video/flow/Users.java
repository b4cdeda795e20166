package dev.whirl.video.flow;

import java.util.concurrent.atomic.AtomicInteger;

/** Counts the users of a resource, starting with one, and releases it when the last has gone. */
public final class Users {
    private final AtomicInteger count = new AtomicInteger(1);
    private final Runnable release;

    public Users(Runnable release) {
        this.release = release;
    }

    public void add() {
        if (count.getAndUpdate(users -> users == 0 ? 0 : users + 1) == 0) {
            throw new IllegalStateException("the clip is closed");
        }
    }

    public void remove() {
        if (count.decrementAndGet() == 0) {
            release.run();
        }
    }
}
