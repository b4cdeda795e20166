package dev.whirl.samples.studio;

import dev.whirl.samples.studio.model.Exports;
import dev.whirl.samples.studio.model.Place;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.SwingConstants;

/** The Mandelbrot explorer. */
final class MandelbrotTab implements Workspace {
    private static final int SAVED_WIDTH = 3840;
    private static final int SAVED_HEIGHT = 2160;
    private static final int MAX_ITERATIONS = 4096;
    private static final List<Map.Entry<String, Place>> SIGHTS = List.of(
            Map.entry("Whole set", Place.HOME),
            Map.entry("Seahorse valley", Place.SEAHORSES),
            Map.entry("Elephant valley", new Place(0.2826, 0.0104, 320, 1024)),
            Map.entry("Triple spiral", new Place(-0.0886, 0.6545, 420, 2048)),
            Map.entry("Small copy", new Place(-1.7625, 0, 48, 512)),
            Map.entry("Lightning", new Place(-0.1593, 1.0365, 40, 512)));

    private final Shell shell;
    private final FractalView view = new FractalView(this::refresh);
    private final JSlider iterations = Widgets.slider("Iterations", 16, MAX_ITERATIONS, Place.HOME.iterations());
    private final JLabel count = Widgets.wide(Widgets.label(" "), 44);
    private final JLabel center = Widgets.label(" ");
    private final JLabel zoom = Widgets.label(" ");
    private final JComponent panel;

    MandelbrotTab(Shell shell) {
        this.shell = shell;
        count.setHorizontalAlignment(SwingConstants.TRAILING);
        iterations.addChangeListener(_ -> {
            if (iterations.getValue() != view.place().iterations()) {
                view.goTo(view.place().withIterations(iterations.getValue()));
            }
        });
        JPanel sights = Widgets.grid(2);
        SIGHTS.forEach(sight -> sights.add(Widgets.button(sight.getKey(), () -> view.goTo(sight.getValue()))));
        Column side = new Column(
                10,
                Widgets.heading("View"),
                Column.card(
                        Widgets.note("Drag to move. Scroll or double-click to zoom."),
                        Widgets.labelled(Widgets.muted("centre"), center),
                        Widgets.labelled(Widgets.muted("zoom"), zoom),
                        Widgets.labelled(Widgets.muted("iterations"), Widgets.row(null, iterations, count))),
                Widgets.heading("Places"),
                sights,
                Widgets.note("Save writes this place at " + SAVED_WIDTH + " × " + SAVED_HEIGHT + "."));
        panel = Workspace.layout(view, Widgets.padded(side, 14, 12).scrolling());
    }

    @Override
    public String title() {
        return "Mandelbrot";
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        if (!panel.isShowing()) {
            return;
        }
        Place place = view.place();
        int width = view.pixelsAcross();
        int height = view.pixelsDown();
        iterations.setValue(place.iterations());
        count.setText(Integer.toString(place.iterations()));
        center.setText(String.format(Locale.ROOT, "%.6f %+.6fi", place.re(), place.im()));
        zoom.setText(String.format(Locale.ROOT, "%.1f×", place.zoom())
                + (place.zoom() == Place.MAX_ZOOM ? ", the limit of float32" : ""));
        shell.status().describe("Mandelbrot set   " + width + " × " + height);
        shell.status().working();
        shell.previews()
                .follow(
                        () -> place.view(width, height).picture(shell.engines().engine()),
                        result -> {
                            shell.status().idle();
                            shell.status().report(result.report());
                            view.show(result.picture().toImage(), place);
                        },
                        failure -> {
                            shell.status().idle();
                            shell.fail(failure);
                        });
    }

    @Override
    public void save() {
        shell.dialogs()
                .toSave("Save the Mandelbrot set", "mandelbrot.png")
                .ifPresent(file ->
                        shell.save(file, Exports.picture(view.place().view(SAVED_WIDTH, SAVED_HEIGHT)::picture)));
    }
}
