package dev.whirl.op.tone;

import dev.whirl.graph.Step;
import dev.whirl.op.Canvas;
import dev.whirl.op.FileBacked;
import dev.whirl.op.shared.Colors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables of a {@code .cube} file: a curve for each channel, a cube of colours, or the curves and then the cube. */
public final class CubeFile implements FileBacked {
    private final Path path;
    private final List<CubeTable> tables;

    private CubeFile(Path path, List<CubeTable> tables) {
        this.path = path;
        this.tables = tables;
    }

    /** Reads a file in Adobe's or DaVinci Resolve's form. */
    public static CubeFile load(Path file) throws IOException {
        return new CubeFile(file.toAbsolutePath().normalize(), CubeReader.read(file));
    }

    @Override
    public Optional<Path> path() {
        return Optional.of(path);
    }

    /** The steps that map a canvas's red, green and blue. */
    Step[] steps(Canvas on) {
        return tables.stream()
                .flatMap(table -> Stream.of(Colors.step(on, table.toPositions()), table.lookup()))
                .toArray(Step[]::new);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CubeFile file && path.equals(file.path) && tables.equals(file.tables);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
