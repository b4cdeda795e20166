package dev.whirl.samples.studio.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The current chain, with undo and redo. A whole drag of a slider is one edit. For one thread. */
public final class History {
    static final int LIMIT = 200;

    private final Deque<Chain> past = new ArrayDeque<>();
    private final Deque<Chain> future = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Chain settled;
    private Chain current;
    private boolean dragging;

    public History(Chain first) {
        settled = first;
        current = first;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public Chain current() {
        return current;
    }

    /** Whether the current chain is a passing state of a drag. */
    public boolean isDragging() {
        return dragging;
    }

    /** Shows a passing state, which undo will skip. */
    public void drag(Chain chain) {
        show(chain, true);
    }

    /** Makes an edit, or ends a drag. */
    public void set(Chain chain) {
        if (!chain.equals(settled)) {
            past.push(settled);
            future.clear();
            if (past.size() > LIMIT) {
                past.removeLast();
            }
        }
        show(chain, false);
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        travel(past, future);
    }

    public void redo() {
        travel(future, past);
    }

    private void travel(Deque<Chain> to, Deque<Chain> from) {
        if (!to.isEmpty()) {
            from.push(settled);
            show(to.pop(), false);
        }
    }

    private void show(Chain chain, boolean passing) {
        current = chain;
        dragging = passing;
        if (!passing) {
            settled = chain;
        }
        listeners.forEach(Runnable::run);
    }
}
