package dev.whirl.samples.studio;

import dev.whirl.Engines;
import dev.whirl.Picture;
import dev.whirl.samples.scene.Scene;
import dev.whirl.samples.studio.model.Exports;
import dev.whirl.samples.studio.model.Loader;
import dev.whirl.samples.studio.model.Place;
import dev.whirl.samples.studio.model.Plate;
import dev.whirl.samples.studio.model.Shot;
import dev.whirl.samples.studio.model.Source;
import dev.whirl.samples.studio.model.Subject;
import dev.whirl.video.Transition;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** Previews the transition styles between two pictures. */
final class TransitionTab implements Workspace {
    private static final int SAMPLE_WIDTH = 1280;
    private static final Duration LENGTH = Duration.ofSeconds(2);

    private final Shell shell;
    private final Transport transport = new Transport(this::refresh);
    private final Stage stage;
    private final List<JButton> names = List.of(chooser(0), chooser(1));
    private final JComponent panel;
    private List<Source> ends = List.of();
    private Transition style = Transition.CIRCLEOPEN;

    TransitionTab(Shell shell) {
        this.shell = shell;
        stage = new Stage(shell, transport.component(), this::describe);
        transport.reset(LENGTH, LENGTH.multipliedBy(45).dividedBy(100));
        JPanel styles = Widgets.grid(2);
        ButtonGroup group = new ButtonGroup();
        for (Transition each : Transition.values()) {
            JToggleButton button = Widgets.named(new JToggleButton(each.toString(), each == style), each.toString());
            Widgets.styled(button, "selectedBackground: $Button.default.background; selectedForeground: #fff");
            button.addActionListener(_ -> {
                style = each;
                refresh();
            });
            group.add(button);
            styles.add(button);
        }
        Column side = new Column(
                10,
                Widgets.heading("Pictures"),
                Column.card(
                        Widgets.note("Choose two pictures, or drop them here. A clip gives its first frame."),
                        Widgets.labelled(Widgets.muted("from"), names.get(0)),
                        Widgets.labelled(Widgets.muted("to"), names.get(1))),
                Widgets.heading("Style"),
                styles,
                Widgets.note("Save writes the transition as a clip. To join whole clips, use 'whirl transition'."));
        panel = Workspace.layout(stage.component(), Widgets.padded(side, 14, 12).scrolling());
    }

    private JButton chooser(int end) {
        return Widgets.button(
                " ", () -> shell.dialogs().toOpen("Open a picture").ifPresent(file -> open(end, List.of(file))));
    }

    @Override
    public String title() {
        return "Transition";
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public Optional<Stage> stage() {
        return Optional.of(stage);
    }

    /** Two files replace both pictures, and one replaces the second. */
    void open(List<Path> files) {
        open(files.size() > 1 ? 0 : 1, files.subList(0, Math.min(2, files.size())));
    }

    private void open(int first, List<Path> files) {
        List<Source> known = ends;
        shell.load(files.isEmpty() ? Path.of("samples") : files.getFirst(), () -> read(known, first, files), loaded -> {
            ends = loaded;
            for (int i = 0; i < names.size(); i++) {
                names.get(i).setText(loaded.get(i).name());
            }
            refresh();
        });
    }

    private static List<Source> read(List<Source> known, int first, List<Path> files) throws IOException {
        List<Source> sources = new ArrayList<>(known.isEmpty() ? samples() : known);
        try (Loader loader = new Loader()) {
            for (int i = 0; i < files.size(); i++) {
                Source source = loader.open(files.get(i));
                sources.set(first + i, source.at(Plate.inSrgb(source.picture())));
            }
        }
        return sources;
    }

    private static List<Source> samples() {
        Picture scene = Picture.of(Scene.clean(SAMPLE_WIDTH));
        Picture fractal = Place.SEAHORSES
                .view(scene.width(), scene.height())
                .picture(Engines.cpu())
                .picture();
        return List.of(Source.still(Path.of("sample scene"), scene), Source.still(Path.of("Mandelbrot set"), fractal));
    }

    @Override
    public void refresh() {
        if (ends.isEmpty()) {
            open(0, List.of());
        } else {
            stage.show(subject(), transport.isMoving());
        }
    }

    private Subject.Midway subject() {
        return new Subject.Midway(ends.get(0).picture(), ends.get(1).picture(), style, transport.progress());
    }

    private void describe(Shot shot) {
        shell.status().describe(style + "   " + StatusLine.facts(shot.width(), shot.height(), shot.format()));
    }

    @Override
    public void save() {
        transport.pause();
        if (!ends.isEmpty()) {
            shell.dialogs()
                    .toSave("Save the transition", style + ".mp4")
                    .ifPresent(file -> shell.save(file, Exports.of(subject(), LENGTH)));
        }
    }
}
