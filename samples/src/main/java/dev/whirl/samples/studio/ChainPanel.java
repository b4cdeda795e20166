package dev.whirl.samples.studio;

import dev.whirl.op.Declaration;
import dev.whirl.op.Parameter;
import dev.whirl.samples.studio.model.History;
import dev.whirl.samples.studio.model.Step;
import java.awt.CardLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The side panel of the filter tab: a card for each step, or the catalogue while one is being added. */
final class ChainPanel {
    private static final String STEPS = "steps";
    private static final String CATALOGUE = "catalogue";

    private final History history;
    private final Shell shell;
    private final CardLayout pages = new CardLayout();
    private final JPanel panel = new JPanel(pages);
    private final Column column = Widgets.padded(new Column(8), 2, 12);
    private final List<StepCard> cards = new ArrayList<>();
    private final Catalogue catalogue;
    private final JButton undo;
    private final JButton redo;
    private final JButton add;
    private List<Declaration> built = List.of();

    ChainPanel(History history, Shell shell, JComponent foot) {
        this.history = history;
        this.shell = shell;
        undo = Widgets.tool(Glyph.UNDO, "Undo", history::undo);
        redo = Widgets.tool(Glyph.REDO, "Redo", history::redo);
        add = Widgets.named(Widgets.button("Add step", this::openCatalogue), "Add step");
        add.setIcon(Glyph.PLUS.icon());
        catalogue = new Catalogue(this::add, this::closeCatalogue);
        JPanel head = Widgets.row(Widgets.heading("Steps"), null, Widgets.strip(4, undo, redo, add));
        panel.add(Widgets.framed(Widgets.padded(head, 10, 12), column.scrolling(), foot), STEPS);
        panel.add(catalogue.component(), CATALOGUE);
        history.onChange(this::update);
        update();
    }

    JComponent component() {
        return panel;
    }

    void openCatalogue() {
        pages.show(panel, CATALOGUE);
        catalogue.reset();
    }

    private void closeCatalogue() {
        pages.show(panel, STEPS);
        add.requestFocusInWindow();
    }

    private void add(Declaration declaration) {
        List<Path> files = new ArrayList<>();
        for (Parameter parameter : Step.neededFiles(declaration)) {
            Optional<Path> file = shell.dialogs().forParameter(parameter);
            if (file.isEmpty()) {
                return;
            }
            files.add(file.get());
        }
        closeCatalogue();
        if (files.isEmpty()) {
            append(Step.example(declaration, files));
        } else {
            shell.load(files.getFirst(), () -> Step.example(declaration, files), this::append);
        }
    }

    private void append(Step step) {
        history.set(history.current().plus(step));
        Column card = cards.getLast().component();
        SwingUtilities.invokeLater(() -> {
            panel.validate();
            column.scrollRectToVisible(card.getBounds());
        });
    }

    /** Cards are kept while only values change, so that a slider survives its own drag. */
    private void update() {
        List<Declaration> declarations =
                history.current().steps().stream().map(Step::declaration).toList();
        if (!declarations.equals(built) || built.isEmpty()) {
            built = declarations;
            cards.clear();
            column.removeAll();
            for (int i = 0; i < declarations.size(); i++) {
                cards.add(new StepCard(i, history, shell));
                column.add(cards.getLast().component());
            }
            if (cards.isEmpty()) {
                column.add(Widgets.note("No steps yet. Add one to change the picture."));
            }
            column.revalidate();
            column.repaint();
        }
        cards.forEach(StepCard::update);
        undo.setEnabled(history.canUndo());
        redo.setEnabled(history.canRedo());
    }
}
