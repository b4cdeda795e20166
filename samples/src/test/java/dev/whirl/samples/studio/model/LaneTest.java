package dev.whirl.samples.studio.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class LaneTest {
    private final BlockingQueue<Runnable> replies = new LinkedBlockingQueue<>();
    private final Lane lane = new Lane("test", replies::add);
    private final List<Object> heard = new ArrayList<>();
    private final CountDownLatch release = new CountDownLatch(1);

    @AfterEach
    void close() {
        lane.close();
    }

    private void follow(Callable<String> work) {
        lane.follow(work, heard::add, failure -> heard.add(failure.getClass()));
    }

    private void startBlockedJob() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        follow(() -> {
            started.countDown();
            release.await();
            return "first";
        });
        started.await();
    }

    private List<Object> afterReplies(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            replies.take().run();
        }
        return heard;
    }

    @Test
    void theRunningJobFinishesAndOnlyTheNewestFollows() throws InterruptedException {
        startBlockedJob();
        follow(() -> "stale");
        follow(() -> "newest");
        release.countDown();

        assertThat(afterReplies(2)).containsExactly("first", "newest");
    }

    @Test
    void aCancelledJobIsSilentAndItsInterruptDoesNotReachTheNext() throws InterruptedException {
        startBlockedJob();
        lane.cancel();
        follow(() -> "interrupted: " + Thread.currentThread().isInterrupted());

        assertThat(afterReplies(2)).containsExactly("interrupted: false");
    }

    @Test
    void cancellingAlsoSilencesAReplyThatIsOnItsWay() throws InterruptedException {
        follow(() -> "late");
        Runnable reply = replies.take();
        lane.cancel();
        reply.run();

        assertThat(heard).isEmpty();
    }

    @Test
    void anInterruptedJobStillReplies() throws InterruptedException {
        startBlockedJob();
        lane.interrupt();

        assertThat(afterReplies(1)).containsExactly(InterruptedException.class);
    }

    @Test
    void theLaneOutlivesAFailure() throws InterruptedException {
        follow(() -> {
            throw new IOException("disk");
        });
        afterReplies(1);
        follow(() -> "next");

        assertThat(afterReplies(1)).containsExactly(IOException.class, "next");
    }
}
