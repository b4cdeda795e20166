package dev.whirl.golden.ptx;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The counts and constants of the reference kernels. Whirl ships these, but not the kernels' text. */
public final class References {
    static final String FILE = "references.properties";

    private static final String CONSTANTS = "constants";
    private static final long MAX_BYTES = 1 << 20;

    private final Map<Job, Profile> profiles = new EnumMap<>(Job.class);
    private final Map<Job, Kernel> kernels = new EnumMap<>(Job.class);

    private References() {}

    /** The measurements that ship with Whirl. */
    public static References shipped() throws IOException {
        Properties data = CaptureFiles.properties(FILE);
        References references = new References();
        for (Job job : Job.values()) {
            Profile profile = new Profile(new TreeMap<>(Profile.ORDER), new TreeSet<>());
            String prefix = job.key() + ".";
            for (String key : data.stringPropertyNames()) {
                if (key.equals(prefix + CONSTANTS)) {
                    Pattern.compile("\\S+")
                            .matcher(data.getProperty(key))
                            .results()
                            .forEach(value -> profile.constants().add(Double.valueOf(value.group())));
                } else if (key.startsWith(prefix)) {
                    profile.counts().put(key.substring(prefix.length()), Long.valueOf(data.getProperty(key)));
                }
            }
            references.profiles.put(job, profile);
        }
        return references;
    }

    /**
     * Measures the five reference modules in a folder.
     *
     * @throws IOException if a file or an entry is missing or cut short, or a file is larger than 1 MiB
     */
    public static References measure(Path folder) throws IOException {
        References references = new References();
        for (Job job : Job.values()) {
            Kernel kernel = read(folder.resolve(job.file), job.entry);
            references.kernels.put(job, kernel);
            references.profiles.put(job, Profile.of(List.of(kernel)));
        }
        return references;
    }

    private static Kernel read(Path file, String entry) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException(file + " is larger than 1 MiB, so it is not the reference");
        }
        try {
            return Kernel.parseAll(Files.readString(file, StandardCharsets.ISO_8859_1)).stream()
                    .filter(kernel -> kernel.name().equals(entry))
                    .findFirst()
                    .orElseThrow(
                            () -> new IOException(file + " has no entry " + entry + ", so it is not the reference"));
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    Profile profile(Job job) {
        return Objects.requireNonNull(profiles.get(job));
    }

    /** The code itself, if it was measured afresh. */
    Optional<Kernel> kernel(Job job) {
        return Optional.ofNullable(kernels.get(job));
    }

    /** What {@link #shipped} reads. */
    Properties toProperties() {
        Properties data = new Properties();
        profiles.forEach((job, profile) -> {
            profile.counts().forEach((measure, count) -> data.setProperty(job.key() + "." + measure, count.toString()));
            data.setProperty(
                    job.key() + "." + CONSTANTS,
                    profile.constants().stream().map(String::valueOf).collect(Collectors.joining(" ")));
        });
        return data;
    }
}
