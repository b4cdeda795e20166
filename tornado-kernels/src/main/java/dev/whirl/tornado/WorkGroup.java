package dev.whirl.tornado;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;

/** The threads of a work group, from {@code tornado-config/workgroups.properties}. */
record WorkGroup(int columns, int rows) {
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

    static WorkGroup of(Kernel kernel, String backend) {
        String size = Stream.of(kernel.key() + "." + backend.toLowerCase(Locale.ROOT), kernel.key(), "default")
                .map(key -> System.getProperty("whirl.workgroup." + key, SIZES.getProperty(key)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        if (!size.matches("[1-9]\\d{0,3}x[1-9]\\d{0,3}")) {
            throw new IllegalArgumentException("the work group of " + kernel.key() + " must be like 32x8, not " + size);
        }
        int x = size.indexOf('x');
        return new WorkGroup(Integer.parseInt(size.substring(0, x)), Integer.parseInt(size.substring(x + 1)));
    }
}
