package dev.whirl.op;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Splits pipeline text into steps and their arguments.
 *
 * <p>Commas and line ends separate steps. A value that starts with a single or double quote runs to the matching one, and
 * a doubled quote stands for itself; there are no backslash escapes, so Windows paths stay as typed. A {@code #} after
 * white space, or where a step could start, begins a comment, unless it is the start of a value.
 */
final class TextScanner {
    /** A value, with the key before it if there is one. */
    record Argument(@Nullable String key, String value) {}

    /** One step as it was written, and the line it starts on, from 1. */
    record Call(String name, List<Argument> arguments, int line) {}

    private static final String SPACES = " \t\u00a0\ufeff";
    private static final char END = '\n';

    private final String text;
    private int at;
    private int line = 1;

    private TextScanner(String text) {
        this.text = text;
    }

    static List<Call> scan(String text) {
        return new TextScanner(text).calls();
    }

    private List<Call> calls() {
        List<Call> calls = new ArrayList<>();
        while (at < text.length()) {
            skipSpaces();
            if (peek() == '#') {
                while (peek() != END) {
                    at++;
                }
            } else if (take(END)) {
                line += text.startsWith("\r\n", at - 1) ? 0 : 1;
            } else if (!take(',')) {
                calls.add(call());
            }
        }
        return calls;
    }

    private Call call() {
        String name = plain("=,");
        List<Argument> arguments = new ArrayList<>();
        if (take('=')) {
            do {
                arguments.add(argument());
            } while (take(':'));
        }
        return new Call(name, arguments, line);
    }

    private Argument argument() {
        int start = at;
        String word = plain("=:,");
        if (word.matches("\\w[\\w-]*") && take('=')) {
            return new Argument(word, value());
        }
        at = start;
        return new Argument(null, value());
    }

    private String value() {
        skipSpaces();
        char quote = peek();
        if (quote != '\'' && quote != '"') {
            boolean drive = Character.isLetter(quote) && text.startsWith(":\\", at + 1);
            at += drive ? 2 : 0;
            return (drive ? quote + ":" : "") + plain(":,");
        }
        StringBuilder value = new StringBuilder();
        while (take(quote)) {
            int close = text.indexOf(quote, at);
            if (close < 0) {
                throw new IllegalArgumentException("the quote on line " + line + " of the pipeline is never closed");
            }
            value.append(text, at, close);
            at = close + 1;
            value.append(peek() == quote ? String.valueOf(quote) : "");
        }
        skipSpaces();
        if (":,#\n".indexOf(peek()) < 0) {
            throw new IllegalArgumentException("after the quoted '" + value + "', expected ':' or ',' in the pipeline");
        }
        return value.toString();
    }

    /** Up to a line end, a comment or one of {@code stops}, without the spaces around it. */
    private String plain(String stops) {
        skipSpaces();
        int start = at;
        int end = at;
        while (peek() != END && stops.indexOf(peek()) < 0 && !(peek() == '#' && at > end)) {
            end = SPACES.indexOf(peek()) < 0 ? at + 1 : end;
            at++;
        }
        return text.substring(start, end);
    }

    private void skipSpaces() {
        while (SPACES.indexOf(peek()) >= 0) {
            at++;
        }
    }

    private boolean take(char expected) {
        boolean found = peek() == expected;
        at += found ? 1 : 0;
        return found;
    }

    private char peek() {
        return at >= text.length() || text.charAt(at) == '\r' ? END : text.charAt(at);
    }
}
