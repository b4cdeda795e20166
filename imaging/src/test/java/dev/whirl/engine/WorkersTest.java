package dev.whirl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
    @Test
    void nestedCallsInQuickSuccessionRunEachPieceOnceOnTheThreadsAllowed() {
        Random random = new Random(1);
        for (int call = 0; call < 2000; call++) {
            int pieces = random.nextInt(9);
            int threads = 1 + random.nextInt(4);
            AtomicIntegerArray runs = new AtomicIntegerArray(3 * pieces);
            Set<Thread> used = ConcurrentHashMap.newKeySet();
            Workers.run(pieces, threads, piece -> {
                used.add(Thread.currentThread());
                Workers.run(3, threads, inner -> runs.incrementAndGet(3 * piece + inner));
            });
            assertThat(IntStream.range(0, runs.length()).filter(i -> runs.get(i) != 1))
                    .isEmpty();
            assertThat(used).hasSizeLessThanOrEqualTo(threads);
        }
    }

    @Test
    void everyCallGetsItsHelpersWhetherTheyLingerOrSleep() {
        Phaser meeting = new Phaser(3);
        for (int call = 0; call < 200; call++) {
            Workers.run(3, 3, _ -> meeting.arriveAndAwaitAdvance());
        }
        assertThat(meeting.getPhase()).isEqualTo(200);
    }
}
