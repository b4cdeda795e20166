package dev.whirl.samples.studio;

import com.formdev.flatlaf.util.UIScale;
import dev.whirl.samples.studio.model.Export;
import dev.whirl.samples.studio.model.Lane;
import java.awt.Dialog;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** Shows one export's progress. It stays up until the export has ended, so that what it then says is what happened. */
final class SaveDialog {
    private static final int STOPS = 1000;

    private final Shell shell;
    private final Lane lane;
    private final JDialog dialog;
    private final JLabel stage = Widgets.muted("Starting");
    private final JProgressBar bar = Widgets.named(new JProgressBar(0, STOPS), "Progress");
    private final JButton cancel = Widgets.named(Widgets.button("Cancel", this::cancel), "Cancel");

    private volatile boolean cancelled;

    SaveDialog(Window owner, Shell shell, Lane lane) {
        this.shell = shell;
        this.lane = lane;
        dialog = new JDialog(owner, "Save", Dialog.ModalityType.DOCUMENT_MODAL);
        dialog.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                cancel();
            }
        });
        dialog.getRootPane()
                .registerKeyboardAction(
                        _ -> cancel(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    void run(Path file, Export export) {
        Column content = Widgets.padded(
                new Column(12, Widgets.heading("Saving " + file.getFileName()), bar, Widgets.row(null, stage, cancel)),
                18,
                20);
        content.setOpaque(true);
        dialog.setContentPane(content);
        dialog.pack();
        dialog.setSize(UIScale.scale(440), dialog.getHeight());
        dialog.setResizable(false);
        dialog.setLocationRelativeTo(dialog.getOwner());
        lane.follow(
                () -> write(file, export),
                omissions -> {
                    dialog.dispose();
                    shell.status().announce("Saved " + file);
                    if (!omissions.isEmpty()) {
                        shell.banner().inform("Saved, but " + String.join("; ", omissions));
                    }
                },
                failure -> {
                    dialog.dispose();
                    if (!cancelled) {
                        shell.fail(failure);
                    } else {
                        shell.status().announce("Cancelled; nothing was written");
                    }
                });
        dialog.setVisible(true);
    }

    private List<String> write(Path file, Export export) throws IOException {
        if (cancelled) {
            throw new CancellationException();
        }
        return export.write(
                file, shell.engines()::engine, (text, share) -> SwingUtilities.invokeLater(() -> show(text, share)));
    }

    private void show(String text, double share) {
        if (!cancelled) {
            stage.setText(text);
            bar.setIndeterminate(share < 0);
            bar.setValue((int) (share * STOPS));
        }
    }

    private void cancel() {
        cancelled = true;
        cancel.setEnabled(false);
        stage.setText("Cancelling");
        lane.interrupt();
    }
}
