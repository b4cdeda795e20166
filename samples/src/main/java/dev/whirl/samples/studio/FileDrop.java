package dev.whirl.samples.studio;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.TransferHandler;

/** Takes files that are dropped on the window. */
@SuppressWarnings("serial")
final class FileDrop extends TransferHandler {
    private final Consumer<List<Path>> open;

    FileDrop(Consumer<List<Path>> open) {
        this.open = open;
    }

    @Override
    public boolean canImport(TransferSupport support) {
        boolean files = support.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
        if (files && support.isDrop()) {
            // A file manager deletes its file after a drop that was accepted as a move.
            if ((support.getSourceDropActions() & COPY) == 0) {
                return false;
            }
            support.setDropAction(COPY);
        }
        return files;
    }

    @Override
    public boolean importData(TransferSupport support) {
        try {
            List<?> files = (List<?>) support.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            if (!files.isEmpty()) {
                open.accept(files.stream().map(file -> ((File) file).toPath()).toList());
            }
            return !files.isEmpty();
        } catch (UnsupportedFlavorException | IOException _) {
            return false;
        }
    }
}
