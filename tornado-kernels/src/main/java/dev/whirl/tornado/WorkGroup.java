package dev.whirl.tornado;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * The threads of a work group, from {@code tornado-config/workgroups.properties}.
 *
 * @param rounds how many times each thread goes round its {@code @Parallel} loop, reading its parameters only once
 */
record WorkGroup(int columns, int rows, int rounds) {
    private static final int NARROW = 4;
    private static final Properties SIZES = load();

    private static Properties load() {
        try (InputStream in = Objects.requireNonNull(WorkGroup.class.getResourceAsStream("workgroups.properties"))) {
            Properties sizes = new Properties();
            sizes.load(in);
            return sizes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * For a grid of very few columns, which would leave most threads idle: the same threads in one column. There are only two
     * shapes, since a driver may compile a kernel again for each.
     */
    WorkGroup narrowedTo(int width) {
        return width <= NARROW && width < columns ? new WorkGroup(1, columns * rows, 1) : this;
    }

    /** The most registers for a thread on PTX. The assembler also aims for them, and so keeps more loads in flight. */
    static int registersOf(Kernel kernel) {
        return Integer.parseInt(setting(kernel.key() + ".registers", "default.registers"));
    }

    private static String setting(String... keys) {
        return Stream.of(keys)
                .map(key -> System.getProperty("whirl.workgroup." + key, SIZES.getProperty(key)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }

    static WorkGroup of(Kernel kernel, String backend) {
        String size = setting(kernel.key() + "." + backend.toLowerCase(Locale.ROOT), kernel.key(), "default");
        if (!size.matches("([1-9]\\d{0,3}x){2}[1-9]\\d{0,3}")) {
            throw new IllegalArgumentException(
                    "the work group of " + kernel.key() + " must be like 32x8x1, not " + size);
        }
        int[] numbers =
                Arrays.stream(size.split("x", -1)).mapToInt(Integer::parseInt).toArray();
        return new WorkGroup(numbers[0], numbers[1], numbers[2]);
    }
}
