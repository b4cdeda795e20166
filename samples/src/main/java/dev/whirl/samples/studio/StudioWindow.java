package dev.whirl.samples.studio;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.whirl.EngineOptions;
import dev.whirl.samples.scene.Logo;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The window: its tabs, and the bars around them. */
final class StudioWindow implements Closeable {
    private final JFrame frame = new JFrame("Whirl Studio");
    private final JTabbedPane tabs = Widgets.named(new JTabbedPane(), "Tabs");
    private final Shell shell;
    private final FilterTab filter;
    private final TransitionTab transition;
    private final List<Workspace> workspaces;

    private StudioWindow(EngineOptions engine, Function<Throwable, String> describe) {
        shell = new Shell(frame, engine, describe);
        filter = new FilterTab(shell, name -> frame.setTitle(name + " – Whirl Studio"));
        transition = new TransitionTab(shell);
        workspaces = List.of(filter, new MandelbrotTab(shell), transition);
        workspaces.forEach(workspace -> tabs.addTab(workspace.title(), workspace.component()));
        tabs.addChangeListener(_ -> SwingUtilities.invokeLater(this::restart));

        JButton save = Widgets.styled(
                Widgets.button("Save…", () -> current().save()),
                "background: $Button.default.background; foreground: #fff");
        DevicePicker devices = new DevicePicker(shell, this::restart);
        Widgets.styled(tabs, "tabHeight: 46; tabInsets: 4,18,4,18; contentAreaColor: " + Theme.hex(Theme.LINE));
        tabs.putClientProperty(
                FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT,
                Widgets.padded(
                        Widgets.row(
                                null,
                                null,
                                Widgets.strip(8, devices.component(), Widgets.button("Open…", this::open), save)),
                        9,
                        12));

        frame.setContentPane(Widgets.framed(
                null,
                Widgets.framed(null, tabs, shell.banner().component()),
                shell.status().component()));
        frame.setJMenuBar(Menus.of(this));
        frame.setTransferHandler(new FileDrop(this::open));
        frame.setIconImages(Stream.of(16, 32, 64, 256).map(Logo::draw).toList());
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setSize(Math.min(screen.width, UIScale.scale(1420)), Math.min(screen.height, UIScale.scale(800)));
        frame.setMinimumSize(UIScale.scale(new Dimension(860, 480)));
        frame.setLocationRelativeTo(null);
    }

    /** Opens a window on a file, or on the sample scene. Call {@link #close} once {@code closed} has run. */
    static StudioWindow show(
            @Nullable Path file, EngineOptions engine, Function<Throwable, String> describe, Runnable closed) {
        Theme.install();
        StudioWindow window = new StudioWindow(engine, describe);
        window.frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                closed.run();
            }
        });
        window.frame.setVisible(true);
        if (file == null) {
            window.filter.openSample();
        } else {
            window.filter.open(file);
        }
        return window;
    }

    private void restart() {
        shell.previews().cancel();
        shell.status().idle();
        current().refresh();
    }

    JFrame frame() {
        return frame;
    }

    Shell shell() {
        return shell;
    }

    Workspace current() {
        return workspaces.get(tabs.getSelectedIndex());
    }

    /** Brings the filter tab to the front. */
    FilterTab filter() {
        tabs.setSelectedComponent(filter.component());
        return filter;
    }

    void open() {
        shell.dialogs().toOpen("Open a picture or a clip").ifPresent(file -> open(List.of(file)));
    }

    /** Opens files in the transition tab if that is in front, and else the first of them in the filter tab. */
    void open(List<Path> files) {
        if (current().equals(transition)) {
            transition.open(files);
        } else {
            filter().open(files.getFirst());
        }
    }

    /** Ends the background work. Any thread may call it. */
    @Override
    public void close() throws IOException {
        shell.close();
    }
}
