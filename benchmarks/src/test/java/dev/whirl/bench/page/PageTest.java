package dev.whirl.bench.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Tolerance;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
    @TempDir
    Path folder;

    private Page page;
    private Table table;

    @BeforeEach
    void start() {
        page = new Page(
                folder, "suite", "# Suite", name -> !name.equals("skipped"), new PrintWriter(Writer.nullWriter()));
        table = page.table("Table", "Caption.", List.of("absent", "lead", Row.PIXELS));
    }

    @Test
    void marksTargetsAndLeavesOutWhatIsAbsent() throws Exception {
        page.chart("lead", "Leads & lags");
        table.add("fast", row -> row.atLeast("lead", 3.14159, 3));
        table.add("slow", row -> row.atLeast("lead", 0.5, 1.5));
        table.add("alone", row -> row.atLeast("absent", Double.NaN, 1));
        table.add("skipped", row -> row.atLeast("lead", 1, 1));

        assertThat(folder.resolve("suite.md"))
                .content()
                .contains(
                        "| work | lead |",
                        "| fast | 3.14x (3x met) |",
                        "| slow | 0.5x (1.5x **missed**) |",
                        "1 met, 1 missed")
                .doesNotContain("skipped");
        assertThat(folder.resolve("suite.tsv")).content().contains("Table\tfast\tlead\t3.14159\n");
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("suite.svg").toFile())
                        .getDocumentElement()
                        .getTextContent())
                .contains("Leads & lags", "fast", "slow");
        assertThat(page.hasFaults()).isFalse();
    }

    @Test
    void aFailedRowLosesNoOther() {
        table.add("broken", _ -> {
            throw new IOException("no luck");
        });
        table.add("next", row -> row.number("lead", 2));

        assertThat(folder.resolve("suite.md"))
                .content()
                .contains("no luck", "| broken |  | **failed** |", "| next | 2.0 |");
        assertThat(page.hasFaults()).isTrue();
    }

    @Test
    void aLaterRightResultDoesNotHideAWrongOne() {
        table.add("row", row -> {
            row.pixels(new Difference(9, 0.1, 0.01), Tolerance.ONE_LEVEL);
            row.pixels(new Difference(0, 0, 0), Tolerance.ONE_LEVEL);
        });

        assertThat(folder.resolve("suite.md")).content().contains("**wrong** ±9");
        assertThat(page.hasFaults()).isTrue();
    }
}
