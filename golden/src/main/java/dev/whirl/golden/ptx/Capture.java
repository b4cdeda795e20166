package dev.whirl.golden.ptx;

import dev.whirl.Device;
import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import dev.whirl.WhirlException;
import dev.whirl.engine.Workers;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The PTX that TornadoVM generated for the jobs of the references. */
public final class Capture {
    private static final String FILE = "capture.properties";

    /** Where TornadoVM prints each kernel that it compiles. It reads that setting once in a JVM. */
    private static @Nullable Path log;

    private final Map<Job, String> ptx;
    private final String device;
    private final String origin;

    Capture(Map<Job, String> ptx, String device, String origin) {
        this.ptx = ptx;
        this.device = device;
        this.origin = origin;
    }

    /** The capture that ships with Whirl, for machines with no PTX device. */
    public static Capture shipped() throws IOException {
        Map<Job, String> ptx = new EnumMap<>(Job.class);
        for (Job job : Job.values()) {
            ptx.put(job, CaptureFiles.text(job.key() + ".ptx"));
        }
        Properties about = CaptureFiles.properties(FILE);
        String device = about.getProperty("device");
        return new Capture(
                ptx,
                device,
                "a capture of commit %s, made on %s for %s"
                        .formatted(about.getProperty("commit"), about.getProperty("date"), device));
    }

    /**
     * Compiles the kernels on the device that the options name, or else on the first with the PTX back end. This must be
     * what starts TornadoVM in this JVM, which from then on logs every kernel to a temporary file.
     *
     * @return empty for the CPU engine, and for {@code AUTO} where there is no such device
     * @throws IllegalArgumentException if the options name a device of another back end
     */
    public static synchronized Optional<Capture> generate(EngineOptions options) throws IOException {
        if (options.kind() == EngineKind.CPU) {
            return Optional.empty();
        }
        Path file = startLog();
        Optional<Device> found = ptxDevice(options);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        Map<Job, String> ptx = new EnumMap<>(Job.class);
        for (Job job : Job.values()) {
            Workers.checkInterrupt(Thread.currentThread());
            Files.writeString(file, "");
            job.compile(options.withDevice(found.get().id()));
            String text = Files.readString(file);
            if (text.isBlank()) {
                throw new WhirlException("TornadoVM printed no PTX for " + job.key()
                        + "; capture it before anything else in the JVM starts TornadoVM");
            }
            ptx.put(job, text.replaceAll("(?m)[ \\t]+$", "").strip() + "\n");
        }
        return Optional.of(new Capture(ptx, found.get().name(), "generated now, on " + found.get()));
    }

    private static Path startLog() throws IOException {
        if (log == null) {
            log = Files.createTempFile("whirl-", ".ptx");
            log.toFile().deleteOnExit();
            System.setProperty("tornado.printKernel", "true");
            System.setProperty("tornado.print.kernel.dir", log.toString());
        }
        return log;
    }

    private static Optional<Device> ptxDevice(EngineOptions options) {
        Optional<Device> found = Engines.devices().stream()
                .filter(device -> device.backend().equals("PTX")
                        && (options.device() == null || device.id().equals(options.device())))
                .findFirst();
        if (found.isEmpty() && options.device() != null) {
            throw new IllegalArgumentException(
                    options.device() + " is not a device of the PTX back end; name one that is, or none");
        } else if (found.isEmpty() && options.kind() == EngineKind.TORNADO) {
            throw new WhirlException("no device has the PTX back end: "
                    + Engines.whyNoGpu().orElse("install a TornadoVM SDK that includes it"));
        }
        return found;
    }

    /**
     * Writes a folder in the form that {@link #shipped} and {@link References#shipped} read.
     *
     * @throws FileAlreadyExistsException if one of its files exists and {@code replace} is false; then none is written
     */
    public void write(Path folder, String commit, References references, boolean replace) throws IOException {
        Properties about = new Properties();
        about.putAll(Map.of(
                "commit",
                commit,
                "device",
                device,
                "date",
                LocalDate.now(ZoneOffset.UTC).toString()));
        Map<Path, String> files = new LinkedHashMap<>();
        ptx.forEach((job, text) -> files.put(folder.resolve(job.key() + ".ptx"), text));
        files.put(folder.resolve(References.FILE), CaptureFiles.format(references.toProperties()));
        files.put(folder.resolve(FILE), CaptureFiles.format(about));
        for (Path file : files.keySet()) {
            if (!replace && Files.exists(file)) {
                throw new FileAlreadyExistsException(file.toString());
            }
        }
        try {
            Files.createDirectories(folder);
        } catch (FileAlreadyExistsException e) {
            throw new NotDirectoryException(e.getFile());
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            CaptureFiles.write(file.getKey(), file.getValue());
        }
    }

    String text(Job job) {
        return Objects.requireNonNull(ptx.get(job));
    }

    /** Whether it is fresh or a stored capture, and where it comes from. */
    String origin() {
        return origin;
    }
}
