package dev.whirl.samples.studio;

import com.formdev.flatlaf.util.SystemFileChooser;
import dev.whirl.op.Parameter;
import java.awt.Component;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JOptionPane;

/** Asks for files with the system's own dialogs, each starting in the folder that was last used. */
final class FileDialogs {
    private final Component owner;
    private Path folder = Path.of("").toAbsolutePath();

    FileDialogs(Component owner) {
        this.owner = owner;
    }

    void startBeside(Path file) {
        folder = file.toAbsolutePath().resolveSibling("");
    }

    Optional<Path> toOpen(String title) {
        SystemFileChooser chooser = chooser(title);
        return chosen(chooser, chooser.showOpenDialog(owner));
    }

    Optional<Path> forParameter(Parameter parameter) {
        return toOpen(parameter + " – " + parameter.declared().help());
    }

    /** A file that is new, or that the user agreed to replace. A name with no extension gets the suggestion's. */
    Optional<Path> toSave(String title, String suggestion) {
        SystemFileChooser chooser = chooser(title);
        chooser.setSelectedFile(folder.resolve(suggestion).toFile());
        return chosen(chooser, chooser.showSaveDialog(owner)).flatMap(file -> {
            if (String.valueOf(file.getFileName()).contains(".")) {
                return Optional.of(file);
            }
            Path completed = Path.of(file + suggestion.substring(suggestion.lastIndexOf('.')));
            return Optional.of(completed).filter(other -> !Files.exists(other) || mayReplace(other));
        });
    }

    private boolean mayReplace(Path file) {
        Component question = Widgets.label(file.getFileName() + " exists. Replace it?");
        return JOptionPane.showConfirmDialog(owner, question, "Save", JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION;
    }

    private SystemFileChooser chooser(String title) {
        SystemFileChooser chooser = new SystemFileChooser(folder.toFile());
        chooser.setDialogTitle(title);
        return chooser;
    }

    private Optional<Path> chosen(SystemFileChooser chooser, int answer) {
        if (answer != SystemFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        Path file = chooser.getSelectedFile().toPath();
        startBeside(file);
        return Optional.of(file);
    }
}
