package dev.whirl.op.tone;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads {@code .cube} text: keywords, then one line of red, green and blue for each entry, red changing fastest. */
final class CubeReader {
    private static final int MAX_CUBE = 129;
    private static final int MAX_CURVE = 65_536;
    private static final long MAX_BYTES = 128 << 20;

    /** Far beyond any colour, and safely within what floats can sum. */
    private static final double MAX_VALUE = 1e9;

    private final Section curves = new Section(false);
    private final Section cube = new Section(true);
    private boolean inEntries;

    private CubeReader() {}

    static List<CubeTable> read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no file " + file + "; check the name");
        }
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException(file + " is larger than 128 MiB, the limit for a .cube file");
        }
        CubeReader reader = new CubeReader();
        String where = "";
        // Only titles and comments go beyond ASCII, and this character set takes any bytes there.
        try (BufferedReader lines = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            int number = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                where = ", line " + ++number;
                reader.take(number == 1 ? line.replaceFirst("^\u00ef\u00bb\u00bf", "") : line);
            }
            where = "";
            return reader.tables();
        } catch (IllegalArgumentException e) {
            throw new IOException(file + where + ": " + e.getMessage(), e);
        }
    }

    private void take(String line) {
        if (line.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("this is not plain text; save the .cube file as UTF-8");
        }
        int comment = line.indexOf('#');
        StringTokenizer words = new StringTokenizer(comment < 0 ? line : line.substring(0, comment));
        if (!words.hasMoreTokens()) {
            return;
        }
        if (!inEntries && Character.isLetter(line.strip().charAt(0))) {
            keyword(words.nextToken().toUpperCase(Locale.ROOT), words);
            return;
        }
        inEntries = true;
        List<Double> color = numbers(words, 3);
        FloatBuffer levels = curves.levels.hasRemaining() ? curves.levels : cube.levels;
        if (!levels.hasRemaining()) {
            throw new IllegalArgumentException(
                    "this entry is beyond what LUT_3D_SIZE or LUT_1D_SIZE above it declares");
        }
        color.forEach(value -> levels.put((float) (255 * value)));
    }

    private void keyword(String keyword, StringTokenizer words) {
        switch (keyword) {
            case "LUT_1D_SIZE" -> curves.resize(numbers(words, 1).getFirst(), MAX_CURVE);
            case "LUT_3D_SIZE" -> cube.resize(numbers(words, 1).getFirst(), MAX_CUBE);
            case "LUT_1D_INPUT_RANGE" -> curves.span(numbers(words, 2));
            case "LUT_3D_INPUT_RANGE" -> cube.span(numbers(words, 2));
            case "DOMAIN_MIN" -> {
                cube.low = numbers(words, 3);
                curves.low = cube.low;
            }
            case "DOMAIN_MAX" -> {
                cube.high = numbers(words, 3);
                curves.high = cube.high;
            }
            case "LUT_IN_VIDEO_RANGE", "LUT_OUT_VIDEO_RANGE" ->
                throw new IllegalArgumentException(keyword + " is not supported; export the table for full range");
            default -> {} // TITLE, and the notes that grading programs add.
        }
    }

    private static List<Double> numbers(StringTokenizer words, int count) {
        String expected = "expected " + count + (count == 1 ? " number" : " numbers") + ", with a point for decimals";
        if (words.countTokens() != count) {
            throw new IllegalArgumentException(expected);
        }
        List<Double> numbers = new ArrayList<>(count);
        try {
            while (words.hasMoreTokens()) {
                numbers.add(Double.valueOf(words.nextToken()));
            }
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(expected, e);
        }
        if (!numbers.stream().allMatch(number -> Math.abs(number) <= MAX_VALUE)) {
            throw new IllegalArgumentException("numbers must be from -1e9 to 1e9");
        }
        return List.copyOf(numbers);
    }

    private List<CubeTable> tables() {
        List<CubeTable> tables = Stream.of(curves, cube)
                .filter(section -> section.size > 0)
                .map(Section::table)
                .toList();
        if (tables.isEmpty()) {
            throw new IllegalArgumentException("there is no LUT_3D_SIZE or LUT_1D_SIZE; is it a .cube file?");
        }
        return tables;
    }

    /** A table while it is being read. */
    private static final class Section {
        private final boolean isCube;
        private int size;
        private List<Double> low = Collections.nCopies(3, 0.0);
        private List<Double> high = Collections.nCopies(3, 1.0);
        private FloatBuffer levels = FloatBuffer.allocate(0);

        Section(boolean isCube) {
            this.isCube = isCube;
        }

        void resize(double entries, int most) {
            if (size > 0 || entries < 2 || entries > most || entries != Math.rint(entries)) {
                throw new IllegalArgumentException("the size must be given once, as a whole number from 2 to " + most);
            }
            size = (int) entries;
            levels = FloatBuffer.allocate(3 * (isCube ? size * size * size : size));
        }

        void span(List<Double> range) {
            low = Collections.nCopies(3, range.getFirst());
            high = Collections.nCopies(3, range.getLast());
        }

        CubeTable table() {
            if (levels.hasRemaining()) {
                throw new IllegalArgumentException("it ends after " + levels.position() / 3 + " of a table's "
                        + levels.capacity() / 3 + " entries; export it again");
            }
            if (IntStream.range(0, 3).anyMatch(c -> high.get(c) - low.get(c) < 1 / MAX_VALUE)) {
                throw new IllegalArgumentException("the maximum of the domain must be above its minimum");
            }
            return new CubeTable(isCube, size, low, high, levels.rewind());
        }
    }
}
