package dev.whirl;

import dev.whirl.io.OutputFile;
import dev.whirl.op.Operation;
import dev.whirl.op.PipelineText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Saved pipelines: UTF-8 text, one step a line, under a comment that names the format's version. */
final class PipelineFile {
    private static final int FORMAT = 1;
    private static final String HEADER = "# Whirl pipeline, format ";
    private static final Pattern VERSION = Pattern.compile("\ufeff?" + HEADER + "(\\d{1,9})");
    private static final int MAX_BYTES = 1 << 20;

    private PipelineFile() {}

    static List<Operation> read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder, not a pipeline");
        }
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        }
        if (bytes.length > MAX_BYTES) {
            throw new IOException(file + " is larger than 1 MiB, the limit for a pipeline");
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw new IOException(file + " is not UTF-8 text; save the pipeline as UTF-8");
        }
        Matcher version = VERSION.matcher(text);
        if (version.lookingAt() && Integer.parseInt(version.group(1)) > FORMAT) {
            throw new IOException(file + " is in format " + version.group(1) + ", from a newer Whirl; upgrade Whirl");
        }
        try {
            return PipelineText.parse(text, Objects.requireNonNullElse(file.getParent(), Path.of("")));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
        } catch (UncheckedIOException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    static void write(List<Operation> operations, Path file) throws IOException {
        Path folder = file.toAbsolutePath().normalize().resolveSibling("");
        StringBuilder text = new StringBuilder(HEADER + FORMAT + "\n");
        for (Operation operation : operations) {
            text.append(PipelineText.full(operation, named -> nameFrom(folder, named)))
                    .append('\n');
        }
        try (OutputFile output = OutputFile.create(file, true)) {
            Files.writeString(output.path(), text);
            output.commit();
        }
    }

    /** Files in or under the pipeline's folder are named relative to it, so that the folder can be moved. */
    private static String nameFrom(Path folder, Path named) {
        Path absolute = named.toAbsolutePath().normalize();
        return absolute.startsWith(folder)
                ? folder.relativize(absolute)
                        .toString()
                        .replace(named.getFileSystem().getSeparator(), "/")
                : absolute.toString();
    }
}
