package dev.whirl.cpu;

/**
 * Deals {@link Terms} out to the loops of {@link VectorFixedPoint}, which take three pairs and a single term, or three single
 * terms. A single term fills a pair's place by pairing with itself, and a place left over weighs nothing.
 */
final class Group {
    private static final int PAIRS = 3;

    /** Two for each pair, and then the single term's. */
    final int[] starts = new int[2 * PAIRS + 1];

    final float[] weights = new float[PAIRS + 1];

    private final Terms terms;
    private int pair;
    private int single;

    Group(Terms terms) {
        this.terms = terms;
    }

    /** At most how many groups the terms make. */
    static int needed(Terms terms) {
        return Math.max(1, Math.ceilDiv(terms.count - terms.paired / 2 - (terms.count > terms.paired ? 1 : 0), PAIRS));
    }

    void rewind() {
        pair = 0;
        single = terms.paired;
    }

    boolean isFirst() {
        return pair == 0 && single == terms.paired;
    }

    boolean hasMore() {
        return pair < terms.paired || single < terms.count;
    }

    /** Takes three single terms, into the pairs' places, unless the other kind of group would do better. */
    boolean takeThree() {
        if (pair < terms.paired || ((terms.count - single) % PAIRS == 1 && terms.count - single > PAIRS)) {
            return false;
        }
        for (int place = 0; place < PAIRS; place++) {
            takeSingle(place);
        }
        return true;
    }

    void takeSingle() {
        takeSingle(PAIRS);
    }

    private void takeSingle(int place) {
        boolean any = single < terms.count;
        starts[2 * place] = terms.starts[any ? single : 0];
        weights[place] = any ? terms.weights[single++] : 0;
    }

    /** Puts a row that is none of the terms in the single term's place. */
    void setSingle(int start, float weight) {
        starts[2 * PAIRS] = start;
        weights[PAIRS] = weight;
    }

    void takePairs() {
        for (int place = 0; place < PAIRS; place++) {
            if (pair < terms.paired) {
                starts[2 * place] = terms.starts[pair];
                starts[2 * place + 1] = terms.starts[pair + 1];
                weights[place] = terms.weights[pair];
                pair += 2;
            } else {
                takeSingle(place);
                starts[2 * place + 1] = starts[2 * place];
                weights[place] /= 2;
            }
        }
    }
}
