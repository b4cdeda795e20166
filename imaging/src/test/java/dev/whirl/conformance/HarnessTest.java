package dev.whirl.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Engine;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Rect;
import dev.whirl.Result;
import dev.whirl.op.Canvas;
import dev.whirl.op.Declaration;
import dev.whirl.op.Op;
import dev.whirl.op.Operation;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.junit.jupiter.api.Test;

/** The suite notices what it is there to notice. */
class HarnessTest {
    @Op(name = "newcomer", help = "Nothing.", example = "newcomer")
    record Newcomer() implements Operation {
        @Override
        public Canvas lower(Canvas in) {
            return in;
        }
    }

    @Test
    void anOperationWithoutAReferenceFails() {
        assertThatThrownBy(() -> Rule.of(Declaration.of(Newcomer.class))).hasMessageContaining("no float64 reference");
    }

    @Test
    void anEngineThatSkipsARowFails() {
        ConformanceSuite suite = new ConformanceSuite() {
            @Override
            protected Engine engine() {
                return (graph, target) -> {
                    Result result = Engines.cpu().run(graph);
                    Rect allButLast = new Rect(0, 0, graph.width(), Math.max(1, graph.height() - 1));
                    result.picture().view(allButLast).copyTo(target.view(allButLast));
                    return result;
                };
            }
        };
        assertThatThrownBy(suite.conformance().toList().getFirst().getExecutable()::execute)
                .hasMessageContaining("channel 0 at");
    }

    @Test
    void aWriteIntoPaddingShows() {
        Surface surface = new Surface(3, 2, Format.of(Layout.GRAY));
        MemorySegment bytes = surface.picture().plane(0).bytes();
        bytes.set(ValueLayout.JAVA_BYTE, 3, (byte) ~bytes.get(ValueLayout.JAVA_BYTE, 3));
        assertThat(surface.paddingIsIntact()).isFalse();
    }
}
