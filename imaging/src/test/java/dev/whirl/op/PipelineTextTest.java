package dev.whirl.op;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Pipeline;
import dev.whirl.Rgba;
import dev.whirl.op.composite.Flatten;
import dev.whirl.op.filter.Bilateral;
import dev.whirl.op.geometry.Resize;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineTextTest {
    @TempDir
    private Path folder;

    @Test
    void everyExampleIsItsOwnOperationAndRoundTrips() throws IOException {
        List<Operation> examples = Examples.all(folder);
        assertThat(examples).map(example -> Declaration.of(example.getClass())).isEqualTo(Operations.all());
        assertThat(Pipeline.parse(Pipeline.of(examples).toString())).isEqualTo(Pipeline.of(examples));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bilateral=3:25,resize=width=1280",
                "bilateral=sigmaR=25:sigmaS=3,resize=1280",
                " Bilateral = 3.0 : SIGMAR = 2.5e1 , resize = 1280 : auto : BICUBIC ,",
                "\ufeff# web\r\nbilateral=3:25  # smooth\r\n\r\nresize='1280'\r",
                "bilateral=3:25:,resize=1280::bicubic"
            })
    void spellingsOfOnePipelineAreEqual(String text) {
        assertThat(Pipeline.parse(text)).isEqualTo(Pipeline.of(new Bilateral(3, 25), Resize.toWidth(1280)));
    }

    @Test
    void aHashStartsAColourWhereAValueStarts() {
        assertThat(Pipeline.parse("flatten=#102030 # dark").operations())
                .containsExactly(new Flatten(new Rgba(16, 32, 48, 255)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bilatral=3:25 | did you mean 'bilateral'
            greyscale | did you mean 'grayscale'
            resize=widht=5 | did you mean 'width'
            resize=5:5:cubic | one of nearest, bilinear, bicubic, lanczos, area
            resize | needs a width
            blur | sigma is missing
            blur=1,5 | decimals take a point
            blur=1:2 | no parameter is left
            blur=1:sigma=2 | given twice
            blur='1 | never closed
            blur=0 | above 0
            blur=-1 | above 0
            blur=NaN | above 0
            blur=1e999 | at most 1000
            bilateral=3:0 | sigmaR must be
            bilateral=3:25:256 | from 1 to 255
            median=1.5 | whole number
            resize=99999999999 | whole number
            resize=1e999999999 | whole number
            convolve=1 2 3 4 | 4 weights
            convolve=1 2 3 | set width
            convolve=1:divisor=0 | must not be 0
            affine=1 2 0 2 4 0 | to a line
            affine=1 0 0 | 6 numbers
            perspective=0 0 9 0 0 9 9 9 | convex
            perspective=0 0 0 0 0 0 0 0 | convex
            perspective=1 2 3 2 4 6 0 0 1 | to a line
            colormatrix=1 0 0 | 9 or 12
            flatten=transparent | opaque
            pad=5:5:color=mauve | a colour
            """)
    void mistakesAreNamedInOneLine(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pipeline.parse(text))
                .withMessageContaining(message)
                .withMessageNotContaining("\n");
    }

    @Test
    void aMistakeAmongLinesNamesItsLine() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pipeline.parse("# look\r\ninvert\r\nblur=x\r\n"))
                .withMessageStartingWith("line 3: blur");
    }

    @Test
    void tooManyStepsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pipeline.parse("invert,".repeat(257)))
                .withMessageContaining("at most 256");
    }

    @ParameterizedTest
    @ValueSource(strings = {"overlay=absent.png", "lut=absent.cube"})
    void aMissingFileIsAFailureThatNamesIt(String text) {
        assertThatThrownBy(() -> PipelineText.parse(text, folder))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("absent");
    }

    @Test
    void everyNumberIsCheckedWhenBuiltFromJava() throws IOException {
        for (Operation example : Examples.all(folder)) {
            Declaration declaration = Declaration.of(example.getClass());
            List<Parameter> parameters = declaration.parameters();
            for (Parameter parameter : parameters) {
                for (Object bad : outOfRange(parameter)) {
                    List<Object> values = parameters.stream()
                            .map(p -> p.equals(parameter) ? bad : p.valueIn(example))
                            .toList();
                    assertThatIllegalArgumentException()
                            .isThrownBy(() -> declaration.create(values))
                            .withMessageStartingWith(parameter + " must be");
                }
            }
        }
    }

    private static List<?> outOfRange(Parameter parameter) {
        Param range = parameter.declared();
        Stream<Double> numbers =
                Stream.of(range.aboveMin() ? range.min() : range.min() - 1, range.max() + 1, Double.NaN);
        return switch (parameter.kind()) {
            case NUMBER ->
                numbers.map(bad -> parameter.isOptional() ? OptionalDouble.of(bad) : (Object) bad)
                        .toList();
            case INTEGER ->
                numbers.limit(2)
                        .map(Double::intValue)
                        .map(bad -> parameter.isOptional() ? OptionalInt.of(bad) : (Object) bad)
                        .toList();
            case NUMBERS -> numbers.map(List::of).toList();
            default -> List.of();
        };
    }
}
