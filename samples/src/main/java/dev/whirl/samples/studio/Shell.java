package dev.whirl.samples.studio;

import dev.whirl.EngineOptions;
import dev.whirl.samples.studio.model.EngineSwitch;
import dev.whirl.samples.studio.model.Export;
import dev.whirl.samples.studio.model.Lane;
import java.awt.Window;
import java.awt.datatransfer.StringSelection;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;

/** What the window gives every tab: the engine, background lanes, dialogs, and places for messages. */
final class Shell implements Closeable {
    private final Window window;
    private final EngineSwitch engines;
    private final Function<Throwable, String> describe;
    private final FileDialogs dialogs;
    private final Banner banner = new Banner();
    private final StatusLine status = new StatusLine();
    private final List<Lane> lanes = new ArrayList<>();
    private final List<Closeable> resources = new ArrayList<>();
    private final Lane previews = lane("preview");
    private final Lane loads = lane("load");
    private final Lane saves = lane("save");

    Shell(Window window, EngineOptions options, Function<Throwable, String> describe) {
        this.window = window;
        this.describe = describe;
        engines = new EngineSwitch(options);
        dialogs = new FileDialogs(window);
    }

    EngineSwitch engines() {
        return engines;
    }

    FileDialogs dialogs() {
        return dialogs;
    }

    Banner banner() {
        return banner;
    }

    StatusLine status() {
        return status;
    }

    /** The lane of whichever tab is showing. */
    Lane previews() {
        return previews;
    }

    /** A new lane that replies on the event thread, and ends with the window. */
    Lane lane(String name) {
        lanes.add(new Lane(name, SwingUtilities::invokeLater));
        return lanes.getLast();
    }

    void closeAtEnd(Closeable resource) {
        resources.add(resource);
    }

    String describe(Throwable failure) {
        return describe.apply(failure);
    }

    void fail(Throwable failure) {
        status.endNews();
        banner.complain(describe(failure));
    }

    /** Reads a file in the background. If that fails, the window says why and keeps what it had. */
    <T> void load(Path file, Callable<T> work, Consumer<T> done) {
        load(file, work, done, () -> {});
    }

    <T> void load(Path file, Callable<T> work, Consumer<T> done, Runnable failed) {
        banner.dismiss();
        status.announce("Opening " + file.getFileName() + "…");
        loads.follow(
                work,
                loaded -> {
                    status.endNews();
                    done.accept(loaded);
                },
                failure -> {
                    fail(failure);
                    failed.run();
                });
    }

    /** Writes a file in the background, behind a dialog with its progress and a button to cancel. */
    void save(Path file, Export export) {
        banner.dismiss();
        new SaveDialog(window, this, saves).run(file, export);
    }

    void copy(String text, String what) {
        window.getToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        status.announce("Copied " + what + " to the clipboard");
    }

    /** Stops all work, which discards any file that is half written, and gives back the device. */
    @Override
    public void close() throws IOException {
        lanes.forEach(Lane::close);
        for (Closeable resource : resources) {
            resource.close();
        }
        engines.close();
    }
}
