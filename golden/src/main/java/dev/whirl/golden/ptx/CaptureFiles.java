package dev.whirl.golden.ptx;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.whirl.io.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Collectors;

/** Reads the files of the capture in this jar, and writes those of a new one. */
final class CaptureFiles {
    private CaptureFiles() {}

    static String text(String name) throws IOException {
        try (InputStream in = CaptureFiles.class.getResourceAsStream("capture/" + name)) {
            if (in == null) {
                throw new NoSuchFileException(name, null, "is missing from whirl-golden's jar; build it again");
            }
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    static Properties properties(String name) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(text(name)));
        return properties;
    }

    /** Properties as text, without the time of writing that would make every copy differ. */
    static String format(Properties properties) throws IOException {
        StringWriter text = new StringWriter();
        properties.store(text, null);
        return text.toString()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    static void write(Path file, String text) throws IOException {
        try (OutputFile out = OutputFile.create(file, true)) {
            Files.writeString(out.path(), text);
            out.commit();
        }
    }
}
