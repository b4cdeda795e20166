package dev.whirl.bench.page;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One suite's results: NAME.md, NAME.tsv and NAME.svg, written afresh after each row so that a crash loses nothing. */
public final class Page {
    private final Path folder;
    private final String name;
    private final String heading;
    private final Predicate<String> selected;
    private final PrintWriter console;
    private final List<Table> tables = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private String chartColumn = "";
    private String chartTitle = "";

    /**
     * Starts a page.
     *
     * @param heading the Markdown that opens it
     * @param selected which rows to measure, by name
     */
    public Page(Path folder, String name, String heading, Predicate<String> selected, PrintWriter console) {
        this.folder = folder;
        this.name = name;
        this.heading = heading;
        this.selected = selected;
        this.console = console;
    }

    public Table table(String title, String caption, List<String> columns) {
        Table table = new Table(this, title, caption, columns);
        tables.add(table);
        return table;
    }

    /** Draws the ratios in every column of this name. */
    public void chart(String column, String title) {
        chartColumn = column;
        chartTitle = title;
    }

    /** Adds a line about what ran, or did not. */
    public void note(String text) {
        String line = text.strip().replaceAll("\\s+", " ");
        if (notes.add(line)) {
            added("(" + line + ")");
        }
    }

    /** Whether any row failed or had wrong pixels. */
    public boolean hasFaults() {
        return rows().anyMatch(row -> row.wrong);
    }

    public boolean selects(String row) {
        return selected.test(row);
    }

    private Stream<Row> rows() {
        return tables.stream().flatMap(table -> table.rows.stream());
    }

    void added(String line) {
        console.println(line.replace("**", ""));
        console.flush();
        List<Chart.Bar> bars = rows().flatMap(row -> Stream.ofNullable(row.cells.get(chartColumn))
                        .map(cell -> new Chart.Bar(row.name, cell.value())))
                .toList();
        try {
            Files.createDirectories(folder);
            Files.writeString(folder.resolve(name + ".md"), markdown(!bars.isEmpty()));
            Files.writeString(folder.resolve(name + ".tsv"), tsv());
            if (!bars.isEmpty()) {
                Files.writeString(folder.resolve(name + ".svg"), Chart.svg(chartTitle, bars));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String markdown(boolean charted) {
        StringBuilder text = new StringBuilder(heading + "\n\n");
        notes.forEach(note -> text.append("- ").append(note).append('\n'));
        text.append("- Targets: ")
                .append(rows().mapToInt(row -> row.met).sum())
                .append(" met, ")
                .append(rows().mapToInt(row -> row.missed).sum())
                .append(" missed. Rows that failed or had wrong pixels: ")
                .append(rows().filter(row -> row.wrong).count())
                .append(".\n");
        if (charted) {
            text.append("\n![").append(chartTitle).append("](").append(name).append(".svg)\n");
        }
        tables.stream().filter(table -> !table.rows.isEmpty()).forEach(table -> text.append(table.markdown()));
        return text.toString();
    }

    private String tsv() {
        StringBuilder text = new StringBuilder("table\twork\tcolumn\tvalue\n");
        for (Table table : tables) {
            for (Row row : table.rows) {
                row.cells.forEach((column, cell) -> text.append(String.join(
                                "\t",
                                table.title,
                                row.name,
                                column,
                                Double.isNaN(cell.value()) ? cell.text() : Float.toString((float) cell.value())))
                        .append('\n'));
            }
        }
        return text.toString();
    }
}
