package dev.whirl.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/**
 * Seeded damage, and the caps on what it may cost. {@code -Dwhirl.fuzz=N} runs N times as many rounds, and {@code
 * -Dwhirl.fuzz.seed=N} other ones.
 */
public final class Damage {
    private static final Duration LONGEST = Duration.ofSeconds(20);
    private static final long MAX_ALLOCATED = 256 << 20;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Damage() {}

    public static int rounds(int usual) {
        return usual * Integer.getInteger("whirl.fuzz", 1);
    }

    public static Random random() {
        return new Random(Long.getLong("whirl.fuzz.seed", 1) * 0x9e3779b97f4a7c15L);
    }

    /** Changes up to four bytes, most of them near either end, where the headers are. */
    public static byte[] flipped(byte[] whole, int headerBytes, Random random) {
        byte[] bytes = whole.clone();
        for (int flips = 1 + random.nextInt(4); flips > 0; flips--) {
            int near = random.nextInt(Math.min(headerBytes, bytes.length));
            int at = new int[] {near, bytes.length - 1 - near, random.nextInt(bytes.length)}[random.nextInt(3)];
            bytes[at] ^= (byte) (random.nextBoolean() ? 1 << random.nextInt(8) : 1 + random.nextInt(255));
        }
        return bytes;
    }

    /** What work threw, if anything. The test fails if it hangs, allocates too much, or throws no clear message. */
    public static Optional<Throwable> refusal(String what, ThrowingCallable work) {
        return assertTimeoutPreemptively(
                LONGEST,
                () -> {
                    long before = THREADS.getCurrentThreadAllocatedBytes();
                    Throwable thrown = catchThrowable(work);
                    assertThat(THREADS.getCurrentThreadAllocatedBytes() - before)
                            .as("bytes allocated for %s", what)
                            .isLessThan(MAX_ALLOCATED);
                    if (thrown != null && !isClear(thrown.getMessage())) {
                        throw new AssertionError(what, thrown);
                    }
                    return Optional.ofNullable(thrown);
                },
                what);
    }

    private static boolean isClear(String message) {
        return message != null && !message.isBlank() && !message.contains("Exception") && !message.contains("-Xmx");
    }
}
