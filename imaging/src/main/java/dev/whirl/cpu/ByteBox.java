package dev.whirl.cpu;

import dev.whirl.Layout;
import dev.whirl.Picture;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The box mean of one 8-bit plane, strip by strip: sums run down the columns, and a row's means are differences of their
 * prefix sums. The strips share the sums that they start from, so that no radius makes them read a row again.
 */
final class ByteBox {
    /** Beyond this, the sums down a column could overflow. */
    static final int MOST_RADIUS = 8000;

    /**
     * A box along one axis of a plane: the samples within {@code reach} weigh {@code inner}, but for the two at its ends,
     * which weigh {@code ends}. Those differ where chroma is subsampled.
     */
    record Window(int reach, int inner, int ends) {
        static Window of(int radius, int subsampling) {
            return subsampling == 0
                    ? new Window(radius, 1, 1)
                    : new Window((radius + 1) / 2, 4, radius % 2 == 0 ? 3 : 1);
        }

        int total() {
            return inner * (2 * reach - 1) + 2 * ends;
        }
    }

    private final BytePlane source;
    private final Window across;
    private final Window down;
    private final int stripRows;
    private final int n;
    private final BoxLoops loops;

    /** How many low bits the column sums lose so that a whole box fits an int. */
    private final int shift;

    private final Block[] blocks;

    ByteBox(Picture picture, int index, int radius, int stripRows) {
        Layout layout = picture.layout();
        this.source = BytePlane.of(picture, index);
        this.across = Window.of(radius, layout.shiftX(index));
        this.down = Window.of(radius, layout.shiftY(index));
        this.stripRows = stripRows;
        this.n = source.length();
        this.loops = BoxLoops.of(layout, index);
        long largest = (layout.hasAlpha() ? 255L * 255 : 255L) * across.total() * down.total();
        this.shift = Long.SIZE - Long.numberOfLeadingZeros(largest >> 30);
        this.blocks = new Block[Math.ceilDiv(source.height(), stripRows) + side() / stripRows];
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = new Block(i * stripRows - down.reach());
        }
    }

    private int side() {
        return 2 * down.reach() + 1;
    }

    /** Writes the strip that starts at row {@code top}. */
    void write(int top, BytePlane target, Scratch scratch) {
        int reach = down.reach();
        int margin = (across.reach() + 1) * source.stride();
        RowWindow rows = new RowWindow(source, top + target.height() + reach, BoxLoops.MANY, 0, scratch);
        int[] sums = scratch.ints(n + 2 * margin);
        int[] weighed = down.ends() == down.inner() ? sums : scratch.ints(n + 2 * margin);
        int[] prefixes = scratch.ints(n + 2 * margin);
        byte[] out = scratch.bytes(n);
        start(top / stripRows, rows, sums, margin, scratch);
        float scale = (float) (1 << shift) / across.total() / down.total();
        for (int y = top; y < top + target.height(); y++) {
            if (y > top) {
                add(sums, 1, rows, y + reach, 1, y - reach - 1, -1, sums, margin);
            }
            if (down.ends() != down.inner()) {
                int less = down.ends() - down.inner();
                add(sums, down.inner(), rows, y + reach, less, y - reach, less, weighed, margin);
            }
            loops.extend(weighed, margin, n);
            loops.prefix(weighed, shift, prefixes, n + 2 * margin);
            loops.means(prefixes, across, scale, out, n);
            target.write(y - top, out, 0);
        }
    }

    private void add(int[] sums, int gain, RowWindow rows, int a, int timesA, int b, int timesB, int[] out, int at) {
        loops.add(sums, gain, rows.array, rows.start(a, 0), timesA, rows.start(b, 1), timesB, out, at, n);
    }

    /** The sums of the window of a strip's first row: whole blocks, and then the head of one. */
    private void start(int strip, RowWindow rows, int[] sums, int at, Scratch scratch) {
        int whole = side() / stripRows;
        if (whole == 0) {
            int first = strip * stripRows - down.reach();
            Arrays.fill(sums, 0, at + n, 0);
            addRows(rows, first, first + side(), sums, at);
            return;
        }
        int[] total = scratch.ints(n);
        Arrays.fill(total, 0, n, 0);
        for (int i = 0; i <= whole; i++) {
            int[] more = blocks[strip + i].sums(scratch)[i < whole ? 1 : 0];
            accumulate(more, total, n);
        }
        System.arraycopy(total, 0, sums, at, n);
    }

    private static void accumulate(int[] more, int[] total, int n) {
        for (int i = 0; i < n; i++) {
            total[i] += more[i];
        }
    }

    /** Adds rows {@code from} up to {@code to}, which may lie beyond the edges. */
    private void addRows(RowWindow rows, int from, int to, int[] sums, int at) {
        int above = Math.max(0, Math.min(to, 0) - from);
        int below = Math.max(0, to - Math.max(from, source.height()));
        if (above + below > 0) {
            add(sums, 1, rows, from, above, to - 1, below, sums, at);
        }
        int end = to - below;
        int y = from + above;
        int[] starts = new int[BoxLoops.MANY];
        for (; y + starts.length <= end; y += starts.length) {
            for (int j = 0; j < starts.length; j++) {
                starts[j] = rows.start(y + j, j);
            }
            loops.addMany(rows.array, starts, sums, at, n);
        }
        for (; y < end; y += 2) {
            add(sums, 1, rows, y, 1, Math.min(y + 1, end - 1), y + 1 < end ? 1 : 0, sums, at);
        }
    }

    /** As many rows as a strip has, from where the window of its first row starts. The first to need them sums them. */
    private final class Block {
        private final int first;
        private final Lock lock = new ReentrantLock();
        private volatile int @Nullable [][] sums;

        Block(int first) {
            this.first = first;
        }

        /** The sums of the rows that end a window, and of all the rows. */
        @SuppressWarnings("ThreadPriorityCheck") // Nothing depends on the yield but other threads' speed.
        int[][] sums(Scratch scratch) {
            int[][] known;
            // Waking a parked thread can take longer than a whole strip does.
            while ((known = sums) == null) {
                if (!lock.tryLock()) {
                    Thread.yield();
                    continue;
                }
                try {
                    sums = Objects.requireNonNullElseGet(sums, () -> sum(scratch));
                } finally {
                    lock.unlock();
                }
            }
            return known;
        }

        private int[][] sum(Scratch scratch) {
            RowWindow rows = new RowWindow(source, first + stripRows, BoxLoops.MANY, 0, scratch);
            int cut = first + side() % stripRows;
            int[] head = new int[n + Scratch.SLACK];
            addRows(rows, first, cut, head, 0);
            int[] all = head.clone();
            addRows(rows, cut, first + stripRows, all, 0);
            return new int[][] {head, all};
        }
    }
}
