package dev.whirl.bench.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.whirl.Depth;
import dev.whirl.Engines;
import dev.whirl.Picture;
import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Inputs;
import dev.whirl.bench.work.Job;
import dev.whirl.bench.work.Size;
import dev.whirl.bench.work.Stopwatch;
import dev.whirl.bench.work.Works;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@link Driver} of Whirl's CPU engine and of the Java peers. Its last argument says which. */
public final class JavaDriver {
    /** A Java peer. */
    interface Library {
        String version();

        /** The call that does a row's work, or null if the library has none. */
        @Nullable
        Callable<?> call(String row);

        /** What a call returned, as a picture if it is one. */
        Optional<Picture> picture(Object result);
    }

    private final Inputs inputs;
    private final Stopwatch stopwatch;

    private JavaDriver(Inputs inputs, Stopwatch stopwatch) {
        this.inputs = inputs;
        this.stopwatch = stopwatch;
    }

    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Inputs inputs = new Inputs(new Size(Integer.parseInt(args[1]), Integer.parseInt(args[2])), Path.of(args[0]));
        JavaDriver driver = new JavaDriver(inputs, new Stopwatch(Double.parseDouble(args[3])));
        Library peer = switch (args[4]) {
            case "Java2D" -> new Java2d(inputs);
            case "Thumbnailator" -> new Thumbnailing(inputs);
            case "BoofCV" -> new Boof(inputs);
            default -> null;
        };
        System.out.println(
                "ok " + (peer == null ? args[4] + ": " + Engines.devices().getFirst() : peer.version()));
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String row; (row = requests.readLine()) != null; ) {
            try {
                System.out.println(peer == null ? driver.whirl(row) : driver.peer(peer, row));
            } catch (RuntimeException e) {
                System.out.println("failed " + e.toString().replace('\n', ' '));
            }
        }
    }

    /** The times on pictures and on images, and then the difference from the naive formula. */
    private String whirl(String row) throws IOException {
        Job job = Works.named(row).job().apply(inputs);
        double onPicture = stopwatch.warm(() -> job.onPicture().apply(Engines.cpu()));
        double onImage =
                job.onImage().map(new Stopwatch(stopwatch.seconds() / 2)::warm).orElse(Double.NaN);
        Picture result = job.onPicture().apply(Engines.cpu());
        Difference error = job.check().apply(result);
        save(result);
        return "ok " + onPicture + " " + onImage + " " + error.worst() + " " + error.mean() + " " + error.far();
    }

    private String peer(Library peer, String row) throws IOException {
        Callable<?> call = peer.call(row);
        if (call == null) {
            return "none";
        }
        Supplier<?> unchecked = () -> {
            try {
                return call.call();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        };
        double millis = stopwatch.warm(unchecked);
        Optional<Picture> result = peer.picture(unchecked.get());
        if (result.isPresent()) {
            save(result.get());
        }
        return "ok " + millis;
    }

    private void save(Picture result) throws IOException {
        if (result.format().depth() == Depth.U8) {
            Files.write(inputs.folder().resolve(Driver.RESULT), Inputs.bytes(result.copy()));
        }
    }
}
