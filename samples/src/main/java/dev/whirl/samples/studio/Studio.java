package dev.whirl.samples.studio;

import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.WhirlException;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The filter studio. */
public final class Studio {
    private static final int WARM_UP_RUNS = 20;

    private Studio() {}

    /**
     * Shows the window, and returns once it is closed.
     *
     * @param file a picture or a clip, or null for the sample scene
     * @param engine what the device picker starts on
     * @param describe turns a failure into the line that the user reads
     * @throws WhirlException if there is no display
     */
    public static void run(@Nullable Path file, EngineOptions engine, Function<Throwable, String> describe)
            throws IOException, InterruptedException, ExecutionException {
        requireDisplay();
        Thread.ofPlatform().name("whirl-studio-warm-up").daemon().start(Studio::warmUp);
        CountDownLatch closed = new CountDownLatch(1);
        StudioWindow window = CompletableFuture.supplyAsync(
                        () -> StudioWindow.show(file, engine, describe, closed::countDown), SwingUtilities::invokeLater)
                .get();
        try (window) {
            closed.await();
        }
    }

    /** Gets the first step's loops compiled while the window is being built; until then they are many times slower. */
    private static void warmUp() {
        Picture small = Picture.allocate(128, 16, Format.of(Layout.BGRX));
        for (int i = 0; i < WARM_UP_RUNS; i++) {
            FilterTab.FIRST.run(small, Engines.cpu());
        }
    }

    private static void requireDisplay() {
        String remedy = "; start it from a desktop session, or use 'whirl apply'";
        if (GraphicsEnvironment.isHeadless()) {
            throw new WhirlException("the studio needs a display, and Java finds none" + remedy);
        }
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment();
        } catch (AWTError | UnsatisfiedLinkError e) {
            throw new WhirlException("the studio cannot open the display (" + e.getMessage() + ")" + remedy, e);
        }
    }
}
