package dev.whirl.bench.work;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.Engines;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.op.Operations;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class WorksTest {
    @Test
    void everyOperationHasARow() {
        assertThat(Operations.all())
                .allMatch(operation -> Works.OPERATIONS.stream().anyMatch(work -> work.is(operation.name())));
    }

    @TestFactory
    Stream<DynamicTest> eachCheckPassesRightPixelsAndFailsWrongOnes(@TempDir Path folder) {
        Inputs inputs = new Inputs(new Size(101, 67), folder);
        return Stream.concat(Works.OPERATIONS.stream(), Works.REFERENCES.stream())
                .map(work -> DynamicTest.dynamicTest(work.name(), () -> {
                    Job job = work.job().apply(inputs);
                    Picture right = job.onPicture().apply(Engines.cpu()).copy();
                    Picture wrong = spoiled(right);
                    assertThat(job.check().apply(right)).matches(work.tolerance()::allows);
                    assertThat(work.tolerance().allows(job.check().apply(wrong)))
                            .isFalse();
                    assertThat(work.tolerance().allows(Difference.between(right, wrong)))
                            .isFalse();
                }));
    }

    @TestFactory
    Stream<DynamicTest> eachCommandDoesItsRowsWork(@TempDir Path folder) {
        Inputs inputs = new Inputs(new Size(101, 67), folder);
        return Works.OPERATIONS.stream()
                .filter(work -> work.command().isPresent())
                .map(work -> DynamicTest.dynamicTest(work.name(), () -> {
                    Command command = work.command().orElseThrow();
                    Picture result = Pipeline.parse(command.text().on(inputs))
                            .run(Pictures.read(inputs.png(command.input())), Engines.cpu())
                            .picture();
                    assertThat(work.job().apply(inputs).check().apply(result)).matches(work.tolerance()::allows);
                }));
    }

    /** With the first channel 20 levels off. */
    private static Picture spoiled(Picture picture) {
        Picture copy = picture.copy();
        for (int y = 0; y < copy.height(); y++) {
            for (int x = 0; x < copy.width(); x++) {
                double level = copy.sample(x, y, 0);
                copy.setSample(x, y, 0, level < 128 ? level + 20 : level - 20);
            }
        }
        return copy;
    }
}
