package dev.whirl.samples.studio;

import com.formdev.flatlaf.util.SystemInfo;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.op.PipelineText;
import dev.whirl.op.filter.Bilateral;
import dev.whirl.samples.scene.Scene;
import dev.whirl.samples.studio.model.Chain;
import dev.whirl.samples.studio.model.Exports;
import dev.whirl.samples.studio.model.History;
import dev.whirl.samples.studio.model.Lane;
import dev.whirl.samples.studio.model.Loader;
import dev.whirl.samples.studio.model.Shot;
import dev.whirl.samples.studio.model.Snippets;
import dev.whirl.samples.studio.model.Source;
import dev.whirl.samples.studio.model.Subject;
import dev.whirl.samples.studio.model.Viewport;
import dev.whirl.video.ClipInfo;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** A picture or a clip through a chain of steps. */
final class FilterTab implements Workspace {
    /** The chain that the studio starts with. */
    static final Pipeline FIRST = Pipeline.of(new Bilateral(3, 25));

    private static final int SAMPLE_WIDTH = 960;
    private static final int MAX_TEXT = 160;

    private final Shell shell;
    private final Consumer<String> opened;
    private final History history = new History(Chain.of(FIRST));
    private final Transport transport = new Transport(this::seek);
    private final JTextArea text =
            Widgets.named(Widgets.styled(Widgets.note(""), "font: -1 $monospaced.font; margin: 0,0,0,0"), "Pipeline");
    private final Lane seeks;
    private final Loader loader = new Loader();
    private final Stage stage;
    private final ChainPanel steps;
    private final JComponent panel;
    private @Nullable Source source;
    private boolean introducing;

    /** Calls {@code opened} with the name of each file that it opens. */
    FilterTab(Shell shell, Consumer<String> opened) {
        this.shell = shell;
        this.opened = opened;
        seeks = shell.lane("seek");
        shell.closeAtEnd(loader);
        stage = new Stage(shell, transport.component(), this::shown);
        transport.component().setVisible(false);
        text.setFocusable(true);
        JPanel buttons = Widgets.grid(2);
        buttons.add(Widgets.button("Copy command", this::copyCommand));
        buttons.add(Widgets.button("Copy as Java", this::copyJava));
        steps = new ChainPanel(
                history, shell, Widgets.ruled(Widgets.padded(new Column(8, text, buttons), 10, 12), 1, 0, 0));
        panel = Workspace.layout(stage.component(), steps.component());
        history.onChange(this::refresh);
        refresh();
    }

    @Override
    public String title() {
        return "Filter";
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public Optional<Stage> stage() {
        return Optional.of(stage);
    }

    History history() {
        return history;
    }

    void addStep() {
        steps.openCatalogue();
    }

    void openSample() {
        Path name = Path.of("sample.png");
        shell.load(name, () -> Source.still(name, Picture.of(Scene.noisy(SAMPLE_WIDTH))), this::show);
    }

    void open(Path file) {
        shell.dialogs().startBeside(file);
        shell.load(
                file,
                () -> loader.open(file),
                this::show,
                () -> stage.viewer().hint("Open a picture or a clip, or drop one here"));
    }

    private void show(Source next) {
        source = next;
        ClipInfo clip = next.clip();
        transport.reset(clip == null ? Duration.ZERO : clip.duration().orElse(Duration.ZERO), Duration.ZERO);
        transport.component().setVisible(clip != null);
        stage.viewer().zoomTo(Viewport.FIT);
        opened.accept(next.name());
        // The chain may take a while, so the picture first shows as it is.
        introducing = true;
        stage.show(new Subject.Filtered(next.picture(), new Chain(List.of())), false);
    }

    /** Decoding is never interrupted, since that would close the clip's file. */
    private void seek() {
        Source clip = source;
        Duration time = transport.time();
        if (clip != null && clip.clip() != null) {
            seeks.follow(
                    () -> loader.frameAt(clip, time),
                    frame -> {
                        if (source != null && source.file().equals(clip.file())) {
                            source = clip.at(frame);
                            refresh();
                        }
                    },
                    shell::fail);
        }
    }

    @Override
    public void refresh() {
        introducing = false;
        try {
            String whole = history.current().pipeline().operations().stream()
                    .map(PipelineText::brief)
                    .collect(Collectors.joining(", "));
            text.setText(whole.length() > MAX_TEXT ? whole.substring(0, MAX_TEXT) + "…" : whole);
        } catch (IllegalArgumentException _) {
            text.setText(""); // The stage says why.
        }
        if (source != null) {
            stage.show(
                    new Subject.Filtered(source.picture(), history.current()),
                    history.isDragging() || transport.isMoving());
        }
    }

    private void shown(Shot shot) {
        if (introducing) {
            refresh();
        }
        if (source != null) {
            String before = StatusLine.facts(
                    source.picture().width(),
                    source.picture().height(),
                    source.picture().format());
            String after = StatusLine.facts(shot.width(), shot.height(), shot.format());
            String page = source.pages() > 1 ? ", first of " + source.pages() + " frames" : "";
            shell.status()
                    .describe(source.name() + page + "   " + before + (after.equals(before) ? "" : "  →  " + after));
        }
    }

    @Override
    public void save() {
        transport.pause();
        withJob((open, _) -> shell.dialogs()
                .toSave(
                        "Save at full size",
                        String.valueOf(open.suggestedOutput().getFileName()))
                .ifPresent(this::saveAs));
    }

    void saveAs(Path file) {
        withJob((open, _) -> shell.save(file, Exports.of(open, history.current())));
    }

    void openPipeline() {
        shell.dialogs()
                .toOpen("Open a pipeline")
                .ifPresent(file -> shell.load(file, () -> Chain.of(Pipeline.load(file)), history::set));
    }

    void savePipeline() {
        withJob((_, pipeline) -> shell.dialogs()
                .toSave("Save the pipeline", "pipeline.txt")
                .ifPresent(file -> shell.save(file, Exports.of(pipeline))));
    }

    void copyCommand() {
        withJob((open, pipeline) -> shell.copy(Snippets.command(open, pipeline, SystemInfo.isWindows), "the command"));
    }

    void copyJava() {
        withJob((open, pipeline) -> shell.copy(Snippets.java(open, pipeline), "a Java program"));
    }

    private void withJob(BiConsumer<Source, Pipeline> action) {
        if (source == null) {
            shell.banner().inform("Open a picture or a clip first.");
            return;
        }
        try {
            action.accept(source, history.current().pipeline());
        } catch (IllegalArgumentException e) {
            shell.fail(e);
        }
    }
}
