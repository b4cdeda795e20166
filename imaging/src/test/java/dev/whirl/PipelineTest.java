package dev.whirl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.conformance.TestPictures;
import dev.whirl.op.filter.Blur;
import dev.whirl.op.tone.Invert;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PipelineTest {
    private static final Format RGB = Format.of(Layout.RGB);

    private final Picture input = TestPictures.noise(150, 100, RGB, 1);

    @Test
    void anEmptyPipelineCopies() {
        Picture copy = Pipeline.parse("").apply(input);
        assertThat(TestPictures.bytes(copy)).isEqualTo(TestPictures.bytes(input));
        assertThat(copy.plane(0).bytes().asOverlappingSlice(input.plane(0).bytes()))
                .isEmpty();
    }

    @Test
    void thenLeavesTheOriginalAsItWas() {
        Pipeline blur = Pipeline.of(new Blur(2));
        assertThat(blur.then(new Invert())).hasToString("blur=sigma=2,invert");
        assertThat(blur.operations()).hasSize(1);
    }

    @Test
    void passesMetadataOn() {
        ICC_Profile profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB);
        Picture tagged = input.with(Metadata.NONE.withProfile(profile));
        assertThat(Pipeline.parse("resize=9").apply(tagged).metadata().profile())
                .isSameAs(profile);
    }

    @Test
    void refusesAWrongOrOverlappingTarget() {
        Pipeline blur = Pipeline.parse("blur=1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> blur.run(input, input, Engines.cpu()))
                .withMessageContaining("shares memory");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> blur.run(input, Picture.allocate(5, 5, RGB), Engines.cpu()))
                .withMessageContaining("150x100");
    }

    @Test
    void givesTheSamePixelsFromManyThreads() throws Exception {
        List<Callable<byte[]>> jobs = IntStream.range(0, 100)
                .<Callable<byte[]>>mapToObj(i -> () -> TestPictures.bytes(
                        Pipeline.parse("blur=4,resize=" + (20 + i)).apply(input)))
                .toList();
        try (ExecutorService threads = Executors.newFixedThreadPool(8)) {
            List<Future<byte[]>> results = threads.invokeAll(jobs);
            for (int i = 0; i < jobs.size(); i++) {
                assertThat(results.get(i).get()).isEqualTo(jobs.get(i).call());
            }
        }
    }

    @Test
    void anInterruptStopsARun() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Pipeline.parse("bilateral=20:25").run(input, Engines.cpu()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
