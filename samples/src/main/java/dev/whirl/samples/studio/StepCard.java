package dev.whirl.samples.studio;

import dev.whirl.op.Declaration;
import dev.whirl.samples.studio.model.Chain;
import dev.whirl.samples.studio.model.History;
import dev.whirl.samples.studio.model.Step;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JTextArea;

/** The card for the step at one place in the chain. */
final class StepCard {
    private final int index;
    private final History history;
    private final JCheckBox enabled;
    private final JTextArea help;
    private final Form form;
    private final Column card;

    StepCard(int index, History history, Shell shell) {
        this.index = index;
        this.history = history;
        Declaration declaration = step().declaration();
        String name = declaration.name();

        enabled = Widgets.named(Widgets.styled(new JCheckBox(name), "font: bold; iconTextGap: 8"), name);
        enabled.setOpaque(false);
        enabled.setToolTipText("Switch this step on or off");
        enabled.addActionListener(_ -> history.set(with(step().switched(enabled.isSelected()))));
        JButton up = Widgets.tool(Glyph.UP, "Move " + name + " up", () -> move(-1));
        JButton down = Widgets.tool(Glyph.DOWN, "Move " + name + " down", () -> move(1));
        JButton remove = Widgets.tool(
                Glyph.CLOSE,
                "Remove " + name,
                () -> history.set(history.current().without(index)));
        up.setEnabled(index > 0);
        down.setEnabled(index < history.current().steps().size() - 1);

        help = Widgets.note(declaration.help());
        form = new Form(declaration, shell, (parameter, value, dragging) -> {
            Chain changed = with(step().with(parameter, value));
            if (dragging) {
                history.drag(changed);
            } else {
                history.set(changed);
            }
        });
        card = Column.card(Widgets.row(enabled, null, Widgets.strip(0, up, down, remove)), help, form.component());
    }

    Column component() {
        return card;
    }

    /** Shows the step's current values. A step that is switched off folds up. */
    void update() {
        Step step = step();
        enabled.setSelected(step.enabled());
        enabled.setForeground(step.enabled() ? Theme.TEXT : Theme.MUTED);
        help.setVisible(step.enabled());
        form.component().setVisible(step.enabled() && !step.values().isEmpty());
        form.show(step.values());
    }

    private Step step() {
        return history.current().steps().get(index);
    }

    private Chain with(Step step) {
        return history.current().with(index, step);
    }

    private void move(int by) {
        history.set(history.current().moved(index, index + by));
    }
}
