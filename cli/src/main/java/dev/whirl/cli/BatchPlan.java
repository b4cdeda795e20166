package dev.whirl.cli;

import dev.whirl.io.FileFormat;
import dev.whirl.io.Frames;
import dev.whirl.io.OutputFile;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The pictures under a folder, and for each an output of its own. */
final class BatchPlan {
    /** Pictures by their names, readable or not, so that one that cannot be read is a failure and is not passed over. */
    private static final Set<String> OTHER_PICTURES = Set.of(
            "webp", "psd", "psb", "tga", "pfm", "heic", "heif", "avif", "jxl", "jp2", "exr", "dng", "cr2", "cr3", "nef",
            "arw", "orf", "raf", "rw2");

    /** One picture to process. */
    record Item(Path input, Path output) {}

    private final Path in;
    private final Path out;
    private final Set<Path> inputs = new TreeSet<>();
    private final List<Item> items = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final boolean ignoresCase;
    private int others;

    /** Lists {@code in} and its subfolders, but not hidden files nor {@code out}, which must exist. */
    BatchPlan(Path in, Path out, Optional<FileFormat> format) throws IOException {
        this.in = in;
        this.out = out;
        this.ignoresCase = ignoresCase(out);
        Files.walkFileTree(in, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Lister());
        assignOutputs(format);
    }

    List<Item> items() {
        return items;
    }

    /** Why some files or folders cannot be processed. */
    List<String> failures() {
        return failures;
    }

    /** How many files are not pictures. */
    int others() {
        return others;
    }

    /** A picture's output name: its own where that names the format, and otherwise with the format's extension. */
    static Path outputName(Path input, Optional<FileFormat> format) {
        String extension = FileFormat.extensionOf(input);
        Optional<FileFormat> own = FileFormat.find(extension);
        if (own.isPresent() && (format.isEmpty() || format.equals(own))) {
            return input;
        }
        String name = String.valueOf(input.getFileName());
        String stem = isPictureName(input) ? name.substring(0, name.length() - extension.length() - 1) : name;
        return input.resolveSibling(
                stem + "." + format.orElse(FileFormat.PNG).extensions().getFirst());
    }

    private static boolean isPictureName(Path file) {
        String extension = FileFormat.extensionOf(file).toLowerCase(Locale.ROOT);
        return OTHER_PICTURES.contains(extension) || FileFormat.find(extension).isPresent();
    }

    /** Where a.jpg and a.tif would both become a.png, they become a.jpg.png and a.tif.png. */
    private void assignOutputs(Optional<FileFormat> format) throws IOException {
        Map<Path, Path> names = new LinkedHashMap<>();
        Map<Object, Integer> claims = new HashMap<>();
        for (Path input : inputs) {
            try {
                Path name = outputName(in.relativize(input), format);
                names.put(input, name);
                claims.merge(key(name), 1, Integer::sum);
            } catch (InvalidPathException e) {
                failures.add(input + " has a name that this locale cannot spell; set LC_ALL=C.UTF-8");
            }
        }
        Path realIn = in.toRealPath();
        Path realOut = out.toRealPath();
        Map<Object, Path> owners = new HashMap<>();
        names.forEach((input, wanted) -> {
            Path own = in.relativize(input);
            Path name = wanted.equals(own) || claims.getOrDefault(key(wanted), 0) == 1
                    ? wanted
                    : own.resolveSibling(own.getFileName() + "." + FileFormat.extensionOf(wanted));
            Path asInput = in.resolve(realIn.relativize(realOut.resolve(name)));
            boolean taken = !name.equals(wanted) && claims.containsKey(key(name));
            if (taken
                    || (!asInput.equals(input) && inputs.contains(asInput))
                    || owners.putIfAbsent(key(name), input) != null) {
                failures.add(input + " would be written to " + out.resolve(name)
                        + ", which belongs to another picture; rename one");
            } else {
                items.add(new Item(input, out.resolve(name)));
            }
        });
    }

    /** Equal for names that are one file in the output folder. */
    private Object key(Path name) {
        return ignoresCase
                ? Normalizer.normalize(name.toString(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT)
                : name;
    }

    private static boolean ignoresCase(Path folder) throws IOException {
        try (OutputFile probe = OutputFile.create(folder.resolve(".whirl"), true)) {
            return Files.exists(
                    folder.resolve(String.valueOf(probe.path().getFileName()).toUpperCase(Locale.ROOT)));
        }
    }

    private final class Lister extends SimpleFileVisitor<Path> {
        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
            boolean skip = !folder.equals(in) && (isHidden(folder) || Files.isSameFile(folder, out));
            return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (isHidden(file)) {
                return FileVisitResult.CONTINUE;
            }
            if (!attributes.isOther() && (isPictureName(file) || Frames.isPicture(file))) {
                inputs.add(file);
            } else {
                others++;
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            // A link back to a folder above leads only to pictures that are already listed.
            if (!(failure instanceof FileSystemLoopException) && (file.equals(in) || !isHidden(file))) {
                failures.add(Failures.describe(failure));
            }
            return FileVisitResult.CONTINUE;
        }

        private static boolean isHidden(Path file) {
            return String.valueOf(file.getFileName()).startsWith(".");
        }
    }
}
