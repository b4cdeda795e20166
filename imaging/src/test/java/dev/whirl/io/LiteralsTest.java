package dev.whirl.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.junit.jupiter.api.Test;

class LiteralsTest {
    @Test
    void zlibInflatesJoinedBlocksOfAnyDistribution() throws DataFormatException {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            byte[] data = new byte[1 + random.nextInt(1 << (round % 20))];
            for (int i = 0; i < data.length; i++) {
                // One value, all values, and values so rare that their codes would be too long.
                data[i] = (byte)
                        (round % 3 == 0
                                ? 7
                                : round % 3 == 1 ? random.nextInt() : Integer.numberOfLeadingZeros(random.nextInt()));
            }
            byte[] both = new byte[2 * data.length + 1];
            try (Inflater inflater = new Inflater(true)) {
                inflater.setInput(Literals.deflate(data, false));
                assertThat(inflater.inflate(both)).isEqualTo(data.length);
                inflater.setInput(Literals.deflate(data, true));
                assertThat(inflater.inflate(both, data.length, data.length + 1)).isEqualTo(data.length);
                assertThat(inflater.finished()).isTrue();
            }
            assertThat(Arrays.copyOf(both, data.length)).isEqualTo(data);
            assertThat(Arrays.copyOfRange(both, data.length, 2 * data.length)).isEqualTo(data);
        }
    }
}
