package dev.whirl.tornado;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.TornadoNativeArray;

/**
 * The host memory behind plans' arrays. TornadoVM pins it, and may leave it pinned after a plan has closed; freeing it then
 * kills the GPU context. So it is never freed: it goes back to a pool by size class, on pages of its own. Only the
 * {@link DeviceThread} uses this class.
 */
final class HostArrays {
    private static final long PAGE = 4096;
    private static final Map<Long, Deque<MemorySegment>> FREE = new HashMap<>();
    private static final Map<Long, FloatArray> WORK = new HashMap<>();

    private HostArrays() {}

    /** Memory for an array of four-byte elements, with its header. */
    static MemorySegment take(long elements) {
        long bytes = TornadoNativeArray.ARRAY_HEADER + elements * Integer.BYTES;
        MemorySegment free =
                FREE.computeIfAbsent(bytes, _ -> new ArrayDeque<>()).poll();
        return free != null
                ? free
                : Arena.global()
                        .allocate(Math.ceilDiv(bytes, PAGE) * PAGE, PAGE)
                        .asSlice(0, bytes);
    }

    static void giveBack(MemorySegment memory) {
        FREE.computeIfAbsent(memory.byteSize(), _ -> new ArrayDeque<>()).push(memory);
    }

    /** The host side of a device-only array. Its contents mean nothing, so all plans share one of each size. */
    static FloatArray work(long elements) {
        return WORK.computeIfAbsent(elements, _ -> FloatArray.fromSegmentShallow(take(elements)));
    }
}
