package dev.whirl.samples.studio;

import dev.whirl.op.Declaration;
import dev.whirl.op.Parameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JTextArea;

/** A labelled control for each parameter of a declaration. A value that is refused is explained below them. */
final class Form {
    /** Hears of valid values. */
    interface Listener {
        void changed(int parameter, Object value, boolean dragging);
    }

    private final Column column = new Column(5);
    private final List<Control> controls = new ArrayList<>();
    private final JTextArea refusal = Widgets.named(Widgets.note(""), "Refusal");
    private final Shell shell;
    private final Listener listener;

    Form(Declaration declaration, Shell shell, Listener listener) {
        this.shell = shell;
        this.listener = listener;
        for (Parameter parameter : declaration.parameters()) {
            int index = controls.size();
            Control control =
                    new Control(parameter, shell.dialogs(), (text, dragging) -> read(index, parameter, text, dragging));
            controls.add(control);
            JLabel label = Widgets.label(parameter.name());
            label.setToolTipText(parameter.declared().help());
            column.add(Widgets.labelled(label, control.component()));
        }
        refusal.setForeground(Theme.ERROR);
        refusal.setVisible(false);
        column.add(refusal);
    }

    Column component() {
        return column;
    }

    void show(List<Object> values) {
        refusal.setVisible(false);
        for (int i = 0; i < values.size(); i++) {
            controls.get(i).show(values.get(i));
        }
    }

    /** A late value for a form that has left the window is dropped. */
    private void change(int index, Object value, boolean dragging) {
        if (column.isDisplayable()) {
            listener.changed(index, value, dragging);
        }
    }

    private void read(int index, Parameter parameter, String text, boolean dragging) {
        if (parameter.kind() == Parameter.Kind.FILE) {
            shell.load(Path.of(text), () -> parameter.parse(text, Path.of("")), value -> change(index, value, false));
            return;
        }
        try {
            change(index, parameter.parse(text, Path.of("")), dragging);
        } catch (IllegalArgumentException e) {
            refusal.setText(e.getMessage());
            refusal.setVisible(true);
        }
    }
}
