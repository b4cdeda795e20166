package dev.whirl.samples.studio;

import com.formdev.flatlaf.FlatClientProperties;
import dev.whirl.Rgba;
import dev.whirl.op.Parameter;
import dev.whirl.samples.studio.model.SliderScale;
import java.awt.Color;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JColorChooser;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.SwingConstants;

/** The widgets for one parameter, chosen by its kind. Values go in and out as the text that the parameter reads. */
final class Control {
    /** Hears what the user enters. */
    interface Listener {
        void entered(String text, boolean dragging);
    }

    private final Parameter parameter;
    private final Listener listener;
    private final JComponent component;
    private Consumer<String> display = _ -> {};
    private String shown = "";
    private boolean updating;

    Control(Parameter parameter, FileDialogs dialogs, Listener listener) {
        this.parameter = parameter;
        this.listener = listener;
        component = switch (parameter.kind()) {
            case NUMBER, INTEGER -> number();
            case FLAG -> flag();
            case CHOICE -> choice();
            case COLOR -> color();
            case NUMBERS -> field();
            case FILE -> file(dialogs);
        };
    }

    JComponent component() {
        return component;
    }

    void show(Object value) {
        shown = parameter.format(value);
        updating = true;
        display.accept(shown);
        updating = false;
    }

    private void enter(String text, boolean dragging) {
        if (!updating) {
            listener.entered(text, dragging);
        }
    }

    private JComponent number() {
        SliderScale scale = SliderScale.of(parameter);
        JSlider slider = Widgets.slider(parameter.toString(), scale.first(), scale.last(), scale.first());
        slider.setToolTipText(parameter.declared().help());
        slider.addChangeListener(_ -> {
            boolean moved = slider.getValue() != stopOf(shown, scale);
            enter(moved ? scale.textOf(slider.getValue()) : shown, slider.getValueIsAdjusting());
        });
        display = text -> {
            if (!slider.getValueIsAdjusting()) {
                slider.setValue(stopOf(text, scale));
            }
            slider.setForeground(text.equals(Parameter.AUTO) ? Theme.MUTED.darker() : Theme.ACCENT);
        };
        JTextField field = Widgets.wide(field(), 72);
        field.setHorizontalAlignment(SwingConstants.TRAILING);
        if (parameter.isOptional()) {
            field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, Parameter.AUTO);
            field.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
            field.putClientProperty(
                    FlatClientProperties.TEXT_FIELD_CLEAR_CALLBACK, (Runnable) () -> enter(Parameter.AUTO, false));
        }
        return Widgets.row(null, slider, field);
    }

    private static int stopOf(String text, SliderScale scale) {
        return scale.stopOf(text.equals(Parameter.AUTO) ? 0 : Double.parseDouble(text));
    }

    /** An empty field means auto, where the parameter allows that. */
    private JTextField field() {
        JTextField field = Widgets.named(new JTextField(), parameter + " value");
        field.setToolTipText("Type " + parameter.describeValues());
        Runnable commit = () ->
                enter(field.getText().isBlank() && parameter.isOptional() ? Parameter.AUTO : field.getText(), false);
        field.addActionListener(_ -> commit.run());
        Widgets.onFocusLost(field, () -> {
            if (field.isShowing() && !field.getText().equals(typed(shown))) {
                commit.run();
            }
        });
        display = display.andThen(text -> {
            field.setText(typed(text));
            field.setCaretPosition(field.hasFocus() ? field.getText().length() : 0);
        });
        return field;
    }

    private static String typed(String text) {
        return text.equals(Parameter.AUTO) ? "" : text;
    }

    private JComponent flag() {
        JCheckBox box = Widgets.named(new JCheckBox(), parameter.toString());
        box.setOpaque(false);
        box.addActionListener(_ -> enter(Boolean.toString(box.isSelected()), false));
        display = text -> box.setSelected(Boolean.parseBoolean(text));
        return box;
    }

    private JComponent choice() {
        JComboBox<String> box =
                Widgets.named(new JComboBox<>(parameter.choices().toArray(String[]::new)), parameter.toString());
        box.addActionListener(_ -> enter(box.getItemAt(box.getSelectedIndex()), false));
        display = box::setSelectedItem;
        return box;
    }

    private JComponent color() {
        JButton swatch = Widgets.wide(Widgets.named(new JButton(" "), parameter.toString()), 44);
        swatch.setToolTipText("Pick a colour");
        swatch.addActionListener(_ -> {
            Color picked = JColorChooser.showDialog(swatch, parameter.toString(), colorOf(shown), true);
            if (picked != null) {
                enter(
                        new Rgba(picked.getRed(), picked.getGreen(), picked.getBlue(), picked.getAlpha()).toString(),
                        false);
            }
        });
        display = text -> swatch.setBackground(colorOf(text));
        return Widgets.row(swatch, field(), null);
    }

    private static Color colorOf(String text) {
        Rgba color = Rgba.parse(text);
        return new Color(color.red(), color.green(), color.blue(), color.alpha());
    }

    private JComponent file(FileDialogs dialogs) {
        JButton button = Widgets.named(
                Widgets.button(
                        " ", () -> dialogs.forParameter(parameter).ifPresent(file -> enter(file.toString(), false))),
                parameter.toString());
        button.setToolTipText("Choose another file");
        display = text -> button.setText(String.valueOf(Path.of(text).getFileName()));
        return button;
    }
}
