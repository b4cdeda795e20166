package dev.whirl.tornado.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The sorting networks, on every input of so few distinct values that all orders and ties occur. */
class FiveTest {
    private static final int INPUTS = 5 * 5 * 5 * 5 * 5;

    private static Five digits(int number) {
        return new Five(number % 5, number / 5 % 5, number / 25 % 5, number / 125 % 5, number / 625);
    }

    private static int[] values(Five five) {
        return new int[] {five.a, five.b, five.c, five.d, five.e};
    }

    @Test
    void sortsFive() {
        for (int number = 0; number < INPUTS; number++) {
            assertThat(values(digits(number).sorted(-1)))
                    .isEqualTo(IntStream.of(values(digits(number))).sorted().toArray());
        }
    }

    /** A network that merges all lists of zeros and ones merges all lists. */
    @Test
    void mergesTwoFives() {
        for (int zeros = 0; zeros < 6 * 6; zeros++) {
            Five p = onesAfter(zeros / 6);
            Five q = onesAfter(zeros % 6);
            Five even = digits(0);
            Five odd = digits(0);
            Five.merge(p, q, even, odd);
            assertThat(IntStream.range(0, 10)
                            .map(rank -> values(rank % 2 == 0 ? even : odd)[rank / 2])
                            .toArray())
                    .isEqualTo(IntStream.concat(IntStream.of(values(p)), IntStream.of(values(q)))
                            .sorted()
                            .toArray());
        }
    }

    private static Five onesAfter(int zeros) {
        int[] bits = IntStream.range(0, 5).map(i -> i < zeros ? 0 : 1).toArray();
        return new Five(bits[0], bits[1], bits[2], bits[3], bits[4]);
    }
}
