package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/** Five ints, and the sorting networks on them. */
final class Five {
    int a;
    int b;
    int c;
    int d;
    int e;

    Five(int a, int b, int c, int d, int e) {
        this.a = a;
        this.b = b;
        this.c = c;
        this.d = d;
        this.e = e;
    }

    /** The words of the pixels from x - 2 to x + 2. Edges repeat. */
    Five(IntArray words, Surface source, int x, int y) {
        long at = source.at(x, Math.min(Math.max(y, source.top), source.bottom));
        int farLeft = words.get((int) (at - 2) - Index.HEADER);
        int left = words.get((int) (at - 1) - Index.HEADER);
        int right = words.get((int) (at + 1) - Index.HEADER);
        int farRight = words.get((int) (at + 2) - Index.HEADER);
        c = words.get((int) at - Index.HEADER);
        b = x - 1 < source.left ? c : left;
        a = x - 2 < source.left ? b : farLeft;
        d = x + 1 > source.right ? c : right;
        e = x + 2 > source.right ? d : farRight;
    }

    static int least(int p, int q, int r) {
        return Math.min(Math.min(p, q), r);
    }

    /** The bits of each under a mask, in order: three and two are sorted, and then merged. */
    Five sorted(int mask) {
        int p = a & mask;
        int q = b & mask;
        int r = c & mask;
        int low = Math.min(Math.min(p, q), r);
        int high = Math.max(Math.max(p, q), r);
        int between = p + q + r - low - high;
        int lesser = Math.min(d & mask, e & mask);
        int greater = Math.max(d & mask, e & mask);
        int second = Math.min(Math.min(Math.max(low, lesser), between), greater);
        int fourth = Math.max(Math.max(Math.min(high, greater), between), lesser);
        int third = Math.max(lesser, Math.min(between, greater));
        return new Five(
                Math.min(low, lesser), second, Math.min(Math.max(third, low), high), fourth, Math.max(high, greater));
    }

    /** Merges two sorted fives by Batcher's network, into those of even rank among the ten, counting from 0, and the odd. */
    static void merge(Five p, Five q, Five even, Five odd) {
        // The merge of the first, third and fifth of each.
        int outer1 = Math.max(p.a, q.a);
        int outer2 = Math.min(p.e, q.e);
        int lower = Math.min(outer1, outer2);
        int upper = Math.max(outer1, outer2);
        int inner1 = Math.min(p.c, q.c);
        int inner2 = Math.max(p.c, q.c);
        int e1 = Math.min(lower, inner1);
        int e2 = Math.max(lower, inner1);
        int e3 = Math.min(upper, inner2);
        int e4 = Math.max(upper, inner2);
        // The merge of the second and fourth of each.
        int o0 = Math.min(p.b, q.b);
        int o1 = Math.min(Math.max(p.b, q.b), Math.min(p.d, q.d));
        int o2 = Math.max(Math.max(p.b, q.b), Math.min(p.d, q.d));
        int o3 = Math.max(p.d, q.d);
        even.a = Math.min(p.a, q.a);
        odd.a = Math.min(o0, e1);
        even.b = Math.max(o0, e1);
        odd.b = Math.min(o1, e2);
        even.c = Math.max(o1, e2);
        odd.c = Math.min(o2, e3);
        even.d = Math.max(o2, e3);
        odd.d = Math.min(o3, e4);
        even.e = Math.max(o3, e4);
        odd.e = Math.max(p.e, q.e);
    }
}
