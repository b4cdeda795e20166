package dev.whirl.samples.studio.model;

import dev.whirl.Pipeline;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The studio's job as a command line or as a Java program, quoted so that file names stay text. */
public final class Snippets {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** No quoting keeps these as text in both cmd and PowerShell, which drops quotes when it calls a batch file. */
    private static final Pattern UNSAFE_ON_WINDOWS = Pattern.compile("[\\p{Cc}\"“”„%!$`&|<>^]");

    private static final String STILL = """
            import dev.whirl.*;

            void main() throws IOException {
                Pipeline pipeline = Pipeline.parse(%s);
                Picture picture = Pictures.read(Path.of(%s));
                Pictures.write(pipeline.apply(picture), Path.of(%s));
            }
            """;

    private static final String PAGES = """
            import dev.whirl.*;
            import dev.whirl.io.Frames;

            void main() throws IOException {
                Pipeline pipeline = Pipeline.parse(%s);
                try (Frames frames = Frames.open(Path.of(%s), ReadOptions.DEFAULT)) {
                    frames.map(pipeline::apply).write(Path.of(%s), WriteOptions.DEFAULT);
                }
            }
            """;

    private static final String CLIP = """
            import dev.whirl.*;
            import dev.whirl.video.*;

            void main() throws IOException {
                Pipeline pipeline = Pipeline.parse(%s);
                Path in = Path.of(%s);
                Path out = Path.of(%s);
                Clips.filter(in, out, pipeline, Engines.shared(), VideoOptions.DEFAULT, ProgressListener.NONE);
            }
            """;

    private Snippets() {}

    /**
     * A {@code whirl apply} command for a Unix shell, or for cmd and PowerShell.
     *
     * @throws IllegalArgumentException if a file name has a character that cannot be pasted safely
     */
    public static String command(Source source, Pipeline pipeline, boolean windows) {
        UnaryOperator<String> quote = windows ? Snippets::forWindows : Snippets::forUnix;
        return Stream.of(source.file(), source.suggestedOutput(), pipeline)
                .map(Object::toString)
                .filter(word -> !word.isEmpty())
                .map(quote)
                .collect(Collectors.joining(" ", "whirl apply ", ""));
    }

    /** A source file that {@code java} runs as it is. */
    public static String java(Source source, Pipeline pipeline) {
        return (source.isStill() ? STILL : source.clip() == null ? PAGES : CLIP)
                .formatted(literal(pipeline), literal(source.file()), literal(source.suggestedOutput()));
    }

    /** Backslashes go outside the quotes, since fish reads them inside too. */
    private static String forUnix(String word) {
        refuse(CONTROL, word);
        return word.matches("[\\w/][\\w./:=,+-]*") ? word : "'" + word.replaceAll("['\\\\]", "'\\\\$0'") + "'";
    }

    private static String forWindows(String word) {
        refuse(UNSAFE_ON_WINDOWS, word);
        return '"' + word + '"';
    }

    private static void refuse(Pattern unsafe, String word) {
        Matcher found = unsafe.matcher(word);
        if (found.find()) {
            throw new IllegalArgumentException(
                    "a shell could act on the " + Character.getName(word.charAt(found.start())) + " in " + word
                            + "; rename the file, or copy as Java");
        }
    }

    private static String literal(Object value) {
        String escaped = value.toString().replaceAll("[\"\\\\]", "\\\\$0");
        return '"'
                + CONTROL.matcher(escaped)
                        .replaceAll(control ->
                                "\\\\%03o".formatted((int) control.group().charAt(0)))
                + '"';
    }
}
