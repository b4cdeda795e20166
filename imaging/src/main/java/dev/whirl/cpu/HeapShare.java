package dev.whirl.cpu;

import java.util.Map;
import java.util.WeakHashMap;

/** A part of the heap that all calls together may spend on saving time. A holder that is collected gives its part back. */
final class HeapShare {
    private final long bytes;
    private final Map<Object, Long> held = new WeakHashMap<>();

    HeapShare(long bytes) {
        this.bytes = bytes;
    }

    /** Adds to what a holder has, if there is room. */
    synchronized boolean take(Object holder, long more) {
        long taken = 0;
        for (long part : held.values()) {
            taken += part;
        }
        if (more > bytes - taken) {
            return false;
        }
        held.merge(holder, more, Long::sum);
        return true;
    }

    synchronized void giveBack(Object holder) {
        held.remove(holder);
    }
}
