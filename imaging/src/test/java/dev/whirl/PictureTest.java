package dev.whirl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.whirl.conformance.TestPictures;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureTest {
    private static final Format I420 = Format.of(Layout.YUV420);

    @Test
    void aCopyOfWholeRowsOwnsAnArrayOfTheUsualKind() {
        for (Format format : TestPictures.FORMATS) {
            Picture whole = TestPictures.noise(10, 8, format, 1);
            Picture inBytes = Picture.wrap(10, 8, format, MemorySegment.ofArray(TestPictures.bytes(whole)));
            for (Picture picture : List.of(whole, whole.view(new Rect(0, 2, 10, 4)), inBytes)) {
                MemorySegment copy = picture.copy().plane(0).bytes();
                assertThat(copy.toArray(ValueLayout.JAVA_BYTE)).as("%s", format).isEqualTo(TestPictures.bytes(picture));
                assertThat(copy.asOverlappingSlice(picture.plane(0).bytes())).isEmpty();
                assertThat(copy.heapBase().orElseThrow())
                        .hasSameClassAs(whole.plane(0).bytes().heapBase().orElseThrow());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "RGB, 1 2 3",
        "BGR, 3 2 1",
        "RGBA, 1 2 3 4",
        "BGRA, 3 2 1 4",
        "ABGR, 4 3 2 1",
        "BGRX, 3 2 1",
        "GRAY_ALPHA, 1 2",
        "YUV420, 1 2 3",
        "NV12, 1 2 3"
    })
    void layoutsAreNamedByTheirOrderInMemory(Layout layout, String channels) {
        Picture pixel = Picture.wrap(1, 1, Format.of(layout), MemorySegment.ofArray(new byte[] {1, 2, 3, 4}));
        assertThat(IntStream.range(0, layout.channels()).mapToObj(c -> "" + (int) pixel.sample(0, 0, c)))
                .containsExactly(channels.split(" ", -1));
    }

    @Test
    void oddSizesRoundChromaUp() {
        assertThat(I420.bytes(33, 17)).isEqualTo(33 * 17 + 2 * 17 * 9);
    }

    @Test
    void aViewSharesItsPixelsAndACopyDoesNot() {
        for (Format format : TestPictures.FORMATS) {
            Picture whole = Picture.allocate(11, 9, format);
            Picture view = whole.view(new Rect(4, 2, 5, 3));
            Picture copy = view.copy();
            int last = format.layout().channels() - 1;
            view.setSample(4, 2, last, 1);
            assertThat(whole.sample(8, 4, last)).as("%s", format).isEqualTo(1);
            assertThat(copy.sample(4, 2, last)).as("%s", format).isZero();
        }
    }

    @Test
    void filtersNativeMemory() {
        Picture heap = TestPictures.noise(301, 203, I420, 1);
        Pipeline blur = Pipeline.parse("blur=2");
        try (Arena arena = Arena.ofShared()) {
            Picture offHeap = Picture.wrap(301, 203, I420, arena.allocate(320 * 305), 320);
            heap.copyTo(offHeap);
            assertThat(TestPictures.bytes(blur.apply(offHeap))).isEqualTo(TestPictures.bytes(blur.apply(heap)));
        }
    }

    @Test
    void refusesWhatCannotBeAPicture() {
        MemorySegment memory = MemorySegment.ofArray(new byte[95]);
        Picture picture = Picture.allocate(8, 8, I420);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Picture.allocate(0, 1, I420))
                .withMessageContaining("0x1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Picture.allocate(1 << 20, 1 << 20, I420))
                .withMessageContaining("samples");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Picture.wrap(8, 8, I420, memory))
                .withMessageContaining("plane 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Picture.wrap(8, 2, I420, memory, 6))
                .withMessageContaining("pitch");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> picture.view(new Rect(1, 0, 2, 2)))
                .withMessageContaining("even");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> picture.view(new Rect(6, 6, 4, 2)))
                .withMessageContaining("inside");
    }
}
