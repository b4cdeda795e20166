package dev.whirl.samples.studio;

import dev.whirl.samples.studio.model.Viewport;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;

/** The menu bar and its shortcuts. */
final class Menus {
    private Menus() {}

    static JMenuBar of(StudioWindow window) {
        JMenuBar bar = new JMenuBar();
        JMenu file = bar.add(new JMenu("File"));
        item(file, "Open…", key(KeyEvent.VK_O), window::open);
        item(file, "Save…", key(KeyEvent.VK_S), () -> window.current().save());
        file.addSeparator();
        item(file, "Open pipeline…", key(KeyEvent.VK_L), () -> window.filter().openPipeline());
        item(
                file,
                "Save pipeline…",
                shifted(KeyEvent.VK_S),
                () -> window.filter().savePipeline());
        file.addSeparator();
        item(file, "Quit", key(KeyEvent.VK_Q), window.frame()::dispose);

        JMenu edit = bar.add(new JMenu("Edit"));
        item(edit, "Undo", key(KeyEvent.VK_Z), () -> window.filter().history().undo());
        item(
                edit,
                "Redo",
                shifted(KeyEvent.VK_Z),
                () -> window.filter().history().redo());
        edit.addSeparator();
        item(edit, "Add step…", key(KeyEvent.VK_K), () -> window.filter().addStep());
        edit.addSeparator();
        item(
                edit,
                "Copy as command line",
                shifted(KeyEvent.VK_C),
                () -> window.filter().copyCommand());
        item(edit, "Copy as Java", shifted(KeyEvent.VK_J), () -> window.filter().copyJava());

        JMenu view = bar.add(new JMenu("View"));
        item(view, "Zoom in", key(KeyEvent.VK_EQUALS), onStage(window, Stage::zoomIn));
        item(view, "Zoom out", key(KeyEvent.VK_MINUS), onStage(window, Stage::zoomOut));
        item(
                view,
                "Fit",
                key(KeyEvent.VK_0),
                onStage(window, stage -> stage.viewer().zoomTo(Viewport.FIT)));
        item(
                view,
                "Actual pixels",
                key(KeyEvent.VK_1),
                onStage(window, stage -> stage.viewer().zoomTo(1)));
        view.addSeparator();
        item(view, "Compare on or off", key(KeyEvent.VK_B), onStage(window, Stage::toggleCompare));

        for (JMenu menu : new JMenu[] {file, edit, view}) {
            menu.setMnemonic(menu.getText().charAt(0));
        }
        return bar;
    }

    private static Runnable onStage(StudioWindow window, Consumer<Stage> action) {
        return () -> window.current().stage().ifPresent(action);
    }

    private static void item(JMenu menu, String text, KeyStroke shortcut, Runnable action) {
        JMenuItem item = menu.add(text);
        item.setAccelerator(shortcut);
        item.addActionListener(_ -> action.run());
    }

    private static KeyStroke key(int code) {
        return KeyStroke.getKeyStroke(code, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
    }

    private static KeyStroke shifted(int code) {
        return KeyStroke.getKeyStroke(code, key(code).getModifiers() | InputEvent.SHIFT_DOWN_MASK);
    }
}
