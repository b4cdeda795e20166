package dev.whirl.bench.page;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A section of a page. Columns that no row fills are left out. */
public final class Table {
    /** Measures one row. */
    public interface Measurement {
        void into(Row row) throws IOException;
    }

    final String title;
    final List<Row> rows = new ArrayList<>();
    private final Page page;
    private final String caption;
    private final List<String> columns;

    Table(Page page, String title, String caption, List<String> columns) {
        this.page = page;
        this.title = title;
        this.caption = caption;
        this.columns = columns;
    }

    /** Measures a row, if it is selected, and writes the page. A row that fails is recorded, and the rest go on. */
    public void add(String name, Measurement measurement) {
        if (!page.selects(name)) {
            return;
        }
        Row row = new Row(name);
        try {
            measurement.into(row);
        } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
            row.wrong = true;
            row.text(columns.getLast(), "**failed**");
            page.note(name + " failed: " + e);
        }
        rows.add(row);
        page.added(name + ": "
                + filled(List.of(row))
                        .map(column -> column + " " + row.show(column))
                        .collect(Collectors.joining(" | ")));
    }

    private Stream<String> filled(List<Row> by) {
        return columns.stream().filter(column -> by.stream().anyMatch(row -> row.cells.containsKey(column)));
    }

    String markdown() {
        List<String> shown = filled(rows).toList();
        StringBuilder text = new StringBuilder("\n## " + title + "\n\n" + caption + "\n\n");
        text.append(line("work", shown.stream()))
                .append("|---|")
                .append("--:|".repeat(shown.size()))
                .append('\n');
        rows.forEach(row -> text.append(line(row.name, shown.stream().map(row::show))));
        return text.toString();
    }

    private static String line(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
