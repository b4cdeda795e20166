package dev.whirl.io;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.PriorityQueue;

/** A deflate block of Huffman-coded bytes and no matches, after RFC 1951. It takes a fraction of zlib's time for the same. */
final class Literals {
    private static final int END = 256;
    private static final int MAX_LENGTH = 15;

    private final ByteBuffer out;
    private long pending;
    private int pendingBits;

    private Literals(int capacity) {
        out = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The block, then an empty stored one, which ends on a byte and may end the stream. There must be some data. */
    static byte[] deflate(byte[] data, boolean last) {
        int[] counts = count(data);
        int[] lengths = lengths(counts);
        long bits = 0;
        for (int symbol = 0; symbol <= END; symbol++) {
            bits += (long) counts[symbol] * lengths[symbol];
        }
        Literals block = new Literals((int) (bits / 8) + 256);
        block.header(lengths);
        int[] codes = codes(lengths);
        for (int from = 0; from < data.length; from += 256) {
            block.code(data, from, Math.min(data.length, from + 256), codes, lengths);
        }
        block.put(codes[END], lengths[END]);
        block.put(last ? 1 : 0, 3);
        block.put(0, -block.pendingBits & 7);
        block.out.put(new byte[] {0, 0, -1, -1});
        return Arrays.copyOf(block.out.array(), block.out.position());
    }

    private static int[] count(byte[] data) {
        int[] counts = new int[END + 1];
        for (byte value : data) {
            counts[value & 255]++;
        }
        counts[END] = 1;
        return counts;
    }

    /** Huffman's code lengths; rare symbols count as more and more common until none is too long. */
    private static int[] lengths(int[] counts) {
        for (long least = 1; ; least *= 8) {
            // A node is its weight above its number.
            PriorityQueue<Long> nodes = new PriorityQueue<>();
            for (int symbol = 0; symbol <= END; symbol++) {
                if (counts[symbol] > 0) {
                    nodes.add(Math.max(least, counts[symbol]) << 10 | symbol);
                }
            }
            int[] parents = new int[2 * END + 2];
            int root = END;
            while (nodes.size() > 1) {
                long a = nodes.remove();
                long b = nodes.remove();
                root++;
                parents[(int) a & 1023] = root;
                parents[(int) b & 1023] = root;
                nodes.add(((a >> 10) + (b >> 10)) << 10 | root);
            }
            int[] depths = new int[root + 1];
            int deepest = 0;
            for (int node = root - 1; node >= 0; node--) {
                depths[node] = parents[node] == 0 ? 0 : depths[parents[node]] + 1;
                deepest = Math.max(deepest, depths[node]);
            }
            if (deepest <= MAX_LENGTH) {
                return Arrays.copyOf(depths, END + 1);
            }
        }
    }

    /** The canonical codes, first bit lowest. */
    private static int[] codes(int[] lengths) {
        int[] codes = new int[lengths.length];
        for (int length = 1, next = 0; length <= MAX_LENGTH; length++, next <<= 1) {
            for (int symbol = 0; symbol < lengths.length; symbol++) {
                if (lengths[symbol] == length) {
                    codes[symbol] = Integer.reverse(next++) >>> -length;
                }
            }
        }
        return codes;
    }

    /** A dynamic block of 257 literals and one unused distance, whose lengths are each spelt in four bits. */
    private void header(int[] lengths) {
        put(0b100, 3);
        put(0, 10);
        put(19 - 4, 4);
        for (int i = 0; i < 19; i++) {
            put(i < 3 ? 0 : 4, 3); // The three codes for repeats come first, and are not used.
        }
        for (int length : lengths) {
            put(Integer.reverse(length) >>> 28, 4);
        }
        put(0, 4);
    }

    private void code(byte[] data, int from, int to, int[] codes, int[] lengths) {
        int i = from;
        for (; i + 2 < to; i += 3) {
            int a = data[i] & 255;
            int b = data[i + 1] & 255;
            int c = data[i + 2] & 255;
            put(
                    codes[a] | (codes[b] | (long) codes[c] << lengths[b]) << lengths[a],
                    lengths[a] + lengths[b] + lengths[c]);
        }
        for (; i < to; i++) {
            put(codes[data[i] & 255], lengths[data[i] & 255]);
        }
    }

    /** Adds up to 56 bits. */
    private void put(long bits, int count) {
        long all = pending | bits << pendingBits;
        int total = pendingBits + count;
        out.putLong(out.position(), all).position(out.position() + (total >> 3));
        pending = all >>> (total & ~7);
        pendingBits = total & 7;
    }
}
