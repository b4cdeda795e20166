package dev.whirl.samples.studio.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Pipeline;
import dev.whirl.op.Declaration;
import dev.whirl.op.FileBacked;
import dev.whirl.op.Operations;
import dev.whirl.op.Parameter;
import dev.whirl.op.composite.Layer;
import dev.whirl.samples.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChainTest {
    private static Chain chain(String text) {
        return Chain.of(Pipeline.parse(text));
    }

    static List<Declaration> declarations() {
        return Operations.all();
    }

    @ParameterizedTest
    @MethodSource("declarations")
    void everyOperationStartsFromItsExampleWithTheChosenFile(Declaration declaration, @TempDir Path folder)
            throws IOException {
        Path picture = Files.copy(Fixtures.PICTURES.resolve("logo.png"), folder.resolve("it's $1, a=b.png"));
        Path cube = Files.writeString(folder.resolve("it's.cube"), "LUT_3D_SIZE 2\n" + "0 0 0\n".repeat(8));
        List<Parameter> needed = Step.neededFiles(declaration);
        List<Path> files = needed.stream()
                .map(each -> each.type() == Layer.class ? picture : cube)
                .toList();

        Step step = Step.example(declaration, files);

        assertThat(step.declaration()).isSameAs(declaration);
        assertThat(needed.stream()
                        .map(each -> ((FileBacked) each.valueIn(step.operation()))
                                .path()
                                .orElseThrow()))
                .containsExactlyElementsOf(files);
    }

    @ParameterizedTest
    @MethodSource("declarations")
    void everySliderEndsOnValidValuesAndHasAUsableNumberOfStops(Declaration declaration) {
        for (Parameter parameter : declaration.parameters()) {
            if (parameter.kind() == Parameter.Kind.NUMBER || parameter.kind() == Parameter.Kind.INTEGER) {
                SliderScale scale = SliderScale.of(parameter);
                assertThat(scale.last() - scale.first()).as("%s", parameter).isBetween(1, 10_000);
                for (int stop : new int[] {scale.first(), scale.first() + 1, scale.last()}) {
                    String value = parameter.format(parameter.parse(scale.textOf(stop), Path.of("")));
                    assertThat(scale.stopOf(Double.parseDouble(value))).isEqualTo(stop);
                }
            }
        }
    }

    @Test
    void stepsAreMovedRemovedAndSwitchedOff() {
        Chain chain = chain("blur=2,invert,hue=30");

        assertThat(chain.moved(0, 2).pipeline()).isEqualTo(Pipeline.parse("invert,hue=30,blur=2"));
        assertThat(chain.without(1).pipeline()).isEqualTo(Pipeline.parse("blur=2,hue=30"));
        assertThat(chain.with(0, chain.steps().getFirst().switched(false)).pipeline())
                .isEqualTo(Pipeline.parse("invert,hue=30"));
    }

    @Test
    void aStepWhoseValuesContradictEachOtherCanStillBeEdited() {
        Step sideless = chain("resize=width=100").steps().getFirst().with(0, OptionalInt.empty());

        assertThatThrownBy(sideless::operation).hasMessageContaining("a width, a height or both");
        assertThat(new Chain(List.of(sideless.switched(false))).pipeline()).isEqualTo(Pipeline.of());
        assertThat(Pipeline.of(sideless.with(1, OptionalInt.of(50)).operation()))
                .isEqualTo(Pipeline.parse("resize=height=50"));
    }

    @Test
    void aDragIsOneEdit() {
        History history = new History(chain("blur=1"));
        history.drag(chain("blur=2"));
        history.drag(chain("blur=3"));
        history.set(chain("blur=3"));
        history.drag(chain("blur=4"));
        history.set(chain("blur=3"));

        history.undo();
        assertThat(history.current()).isEqualTo(chain("blur=1"));
        assertThat(history.canUndo()).isFalse();
        history.redo();
        assertThat(history.current()).isEqualTo(chain("blur=3"));
    }

    @Test
    void anEditEndsRedoAndOldEditsAreForgotten() {
        History history = new History(chain("hue=0"));
        for (int i = 1; i <= History.LIMIT + 5; i++) {
            history.set(chain("brightness=" + i));
        }
        while (history.canUndo()) {
            history.undo();
        }
        assertThat(history.current()).isEqualTo(chain("brightness=5"));

        history.set(chain("invert"));
        assertThat(history.canRedo()).isFalse();
    }
}
