package dev.whirl.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeapShareTest {
    @Test
    void holdersTogetherStayWithinItUntilOneGivesBack() {
        HeapShare share = new HeapShare(100);
        assertThat(share.take("first", 40)).isTrue();
        assertThat(share.take("first", 30)).isTrue();
        assertThat(share.take("second", 31)).isFalse();
        assertThat(share.take("second", 30)).isTrue();
        share.giveBack("first");
        assertThat(share.take("third", 71)).isFalse();
        assertThat(share.take("third", 70)).isTrue();
    }
}
