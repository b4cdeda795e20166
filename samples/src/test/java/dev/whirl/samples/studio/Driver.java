package dev.whirl.samples.studio;

import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;
import dev.whirl.Picture;
import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** Works a real studio window from another thread. Components are found by the names that screen readers get. */
final class Driver implements AutoCloseable {
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    final StudioWindow window;

    Driver(Path file) {
        window = get(() -> StudioWindow.show(file, EngineOptions.of(EngineKind.CPU), Throwable::getMessage, () -> {}));
    }

    static <T> T get(Supplier<T> onEventThread) {
        return CompletableFuture.supplyAsync(onEventThread, SwingUtilities::invokeLater)
                .join();
    }

    static void run(Runnable onEventThread) {
        CompletableFuture.runAsync(onEventThread, SwingUtilities::invokeLater).join();
    }

    static void until(String what, BooleanSupplier onEventThread) throws InterruptedException {
        long start = System.nanoTime();
        while (!get(onEventThread::getAsBoolean)) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                throw new AssertionError("gave up waiting for " + what);
            }
            Thread.sleep(5);
        }
    }

    private static Stream<Component> tree(Component root) {
        Component[] children = root instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(root), Arrays.stream(children).flatMap(Driver::tree));
    }

    /** A component on the screen; call it on the event thread. */
    static <T> Optional<T> showing(Class<T> type, String name) {
        return Arrays.stream(Window.getWindows())
                .flatMap(Driver::tree)
                .filter(each -> each.isShowing() && name.equals(each.getName()) && type.isInstance(each))
                .map(type::cast)
                .findFirst();
    }

    <T> T find(Class<T> type, String name) throws InterruptedException {
        until(name, () -> showing(type, name).isPresent());
        return get(() -> showing(type, name).orElseThrow());
    }

    void click(String name) throws InterruptedException {
        AbstractButton button = find(AbstractButton.class, name);
        run(() -> button.doClick(0));
    }

    /** Types into a field, and presses Enter. */
    void enter(String name, String text) throws InterruptedException {
        JTextField field = find(JTextField.class, name);
        run(() -> {
            field.setText(text);
            field.postActionEvent();
        });
    }

    /** Sends a press, drag or release of the left button, at a share of the component's width and half its height. */
    static void mouse(Component target, int id, double across) {
        run(() -> target.dispatchEvent(new MouseEvent(
                target,
                id,
                0,
                id == MouseEvent.MOUSE_RELEASED ? 0 : InputEvent.BUTTON1_DOWN_MASK,
                (int) (across * target.getWidth()),
                target.getHeight() / 2,
                1,
                false,
                MouseEvent.BUTTON1)));
    }

    /** The result that the preview shows, once it has caught up. */
    Picture settled() throws InterruptedException {
        Viewer viewer = find(Viewer.class, "Preview");
        // Twice, since a reply that was still queued at the first look may start another frame.
        for (int look = 0; look < 2; look++) {
            until(
                    "the preview",
                    () -> viewer.shot() != null && !window.shell().previews().isBusy());
        }
        return get(() -> Picture.of(viewer.shot().after().image()));
    }

    @Override
    public void close() throws IOException {
        run(window.frame()::dispose);
        window.close();
    }
}
