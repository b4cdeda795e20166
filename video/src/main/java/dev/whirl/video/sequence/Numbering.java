package dev.whirl.video.sequence;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names of a numbered sequence of files, such as {@code shot/frame%04d.png}.
 *
 * @param digits the width to which numbers are padded with zeros
 */
public record Numbering(Path pattern, String prefix, int digits, String suffix) {
    private static final Pattern NUMBERED = Pattern.compile("(.*)%(?:0([1-9]))?d(.*)");

    /** The sequence that a path stands for, if its name has {@code %d} or {@code %0Nd} and no file has that very name. */
    public static Optional<Numbering> of(Path pattern) {
        Matcher name = NUMBERED.matcher(String.valueOf(pattern.getFileName()));
        if (!name.matches() || Files.exists(pattern)) {
            return Optional.empty();
        }
        int digits = name.group(2) == null ? 1 : Integer.parseInt(name.group(2));
        return Optional.of(new Numbering(pattern, name.group(1), digits, name.group(3)));
    }

    Path file(long number) {
        return pattern.resolveSibling(prefix + String.format(Locale.ROOT, "%0" + digits + "d", number) + suffix);
    }

    /** The files that exist, in order of number, from whichever is lowest and across any gaps. */
    List<Path> existing() throws IOException {
        Pattern member = Pattern.compile(Pattern.quote(prefix) + "(\\d{" + digits + ",18})" + Pattern.quote(suffix));
        try (Stream<Path> files = Files.list(pattern.toAbsolutePath().resolveSibling("."))) {
            return files.map(file -> member.matcher(String.valueOf(file.getFileName())))
                    .filter(Matcher::matches)
                    .sorted(Comparator.comparingLong(name -> Long.parseLong(name.group(1))))
                    .map(name -> pattern.resolveSibling(name.group()))
                    .toList();
        }
    }
}
