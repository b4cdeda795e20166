package dev.whirl.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.conformance.Surface;
import dev.whirl.conformance.TestPictures;
import dev.whirl.graph.Input;
import dev.whirl.graph.Mix;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MixingTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 127, 128, 129, 19_661, 32_768, 32_896, 65_407, 65_408, 65_535, 65_536})
    void bothLoopsRoundEveryPairOfBytesToNearest(int weight) {
        byte[] a = new byte[257 * 256];
        byte[] b = new byte[a.length];
        byte[] expected = new byte[a.length];
        for (int i = 0; i < a.length; i++) {
            a[i] = (byte) i;
            b[i] = (byte) (i >> 8);
            expected[i] = (byte) Math.round((a[i] & 255) + ((b[i] & 255) - (a[i] & 255)) * (weight / 65536.0));
        }
        Format gray = Format.of(Layout.GRAY);
        Picture from = Picture.wrap(257, 256, gray, MemorySegment.ofArray(a));
        Picture to = Picture.wrap(257, 256, gray, MemorySegment.ofArray(b));

        Picture inPlace = from.copy();
        new CpuEngine(2).run(new Mix(new Input(inPlace), new Input(to), weight / 65536f), inPlace);
        assertThat(TestPictures.bytes(inPlace)).isEqualTo(expected);

        assumeTrue(Loops.BEST.hasVectors());
        Surface target = new Surface(257, 256, gray);
        Mixing.mixEvenly(from, to, weight, target.picture(), Scratch.borrow(Thread.currentThread()));
        assertThat(TestPictures.bytes(target.picture())).isEqualTo(expected);
        assertThat(target.paddingIsIntact()).isTrue();
    }
}
