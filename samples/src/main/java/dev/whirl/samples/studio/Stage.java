package dev.whirl.samples.studio;

import dev.whirl.samples.studio.model.Preview;
import dev.whirl.samples.studio.model.Shot;
import dev.whirl.samples.studio.model.Subject;
import dev.whirl.samples.studio.model.Viewport;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;

/**
 * The live preview: a viewer, its zoom buttons, and the scheduling of its frames.
 *
 * <p>A change interrupts the frame being computed, except within a drag. There each frame is left to finish, and the next
 * starts from the newest value: cancelling them all would paint nothing until the pointer stopped.
 */
final class Stage {
    private static final double BUTTON_STEP = Math.sqrt(2);

    private final Shell shell;
    private final Consumer<Shot> shown;
    private final Preview preview = new Preview();
    private final Viewer viewer = new Viewer(this::request);
    private final Banner problem = new Banner();
    private final JLabel percent = Widgets.wide(Widgets.muted(" "), 52);
    private final JToggleButton compare = Widgets.flat(new JToggleButton("Compare", Glyph.COMPARE.icon(), true));
    private final JPanel panel;
    private @Nullable Subject subject;
    private boolean dragging;

    /** A stage with {@code transport}, such as a scrubber, under the picture; {@code shown} hears of each shot. */
    Stage(Shell shell, JComponent transport, Consumer<Shot> shown) {
        this.shell = shell;
        this.shown = shown;
        Widgets.styled(compare, "toolbar.disabledSelectedBackground: " + Theme.hex(Theme.PANEL));
        percent.setHorizontalAlignment(SwingConstants.CENTER);
        Widgets.named(compare, "Compare").addItemListener(_ -> viewer.compare(compare.isSelected()));
        JPanel zoom = Widgets.strip(
                2,
                Widgets.tool(Glyph.MINUS, "Zoom out", this::zoomOut),
                percent,
                Widgets.tool(Glyph.PLUS, "Zoom in", this::zoomIn),
                Widgets.flat(Widgets.button("Fit", () -> viewer.zoomTo(Viewport.FIT))),
                Widgets.flat(Widgets.button("1:1", () -> viewer.zoomTo(1))));
        JPanel bar = Widgets.padded(Widgets.row(zoom, Widgets.row(null, transport, null), compare), 6, 12);
        panel = Widgets.framed(null, Widgets.framed(null, viewer, problem.component()), bar);
        panel.setBackground(Theme.STAGE);
    }

    JComponent component() {
        return panel;
    }

    Viewer viewer() {
        return viewer;
    }

    void zoomIn() {
        viewer.zoomTo(viewer.viewport().scale() * BUTTON_STEP);
    }

    void zoomOut() {
        viewer.zoomTo(viewer.viewport().scale() / BUTTON_STEP);
    }

    void toggleCompare() {
        compare.doClick(0);
    }

    void show(Subject next, boolean passing) {
        if (passing && dragging && next.equals(subject)) {
            return;
        }
        subject = next;
        if (panel.isShowing() && !(passing && dragging)) {
            shell.previews().cancel();
        }
        dragging = passing;
        request();
    }

    private void request() {
        showZoom();
        Subject wanted = subject;
        if (wanted == null || !panel.isShowing()) {
            return;
        }
        Viewport view = viewer.viewport();
        double divider = viewer.divider();
        boolean passing = dragging;
        shell.status().working();
        shell.previews()
                .follow(
                        () -> passing
                                ? preview.visible(wanted, shell.engines().engine(), view, divider)
                                : preview.whole(wanted, shell.engines().engine(), view),
                        shot -> done(wanted, shot),
                        this::failed);
    }

    private void done(Subject computed, Shot shot) {
        shell.status().idle();
        shell.status().report(shot.report());
        problem.dismiss();
        viewer.show(shot);
        showZoom();
        compare.setVisible(computed.before() != null);
        compare.setEnabled(shot.before() != null);
        compare.setToolTipText(
                compare.isEnabled()
                        ? "Show the original left of a divider"
                        : "The result has another shape than the original");
        shown.accept(shot);
    }

    private void failed(Throwable failure) {
        shell.status().idle();
        viewer.markStale();
        problem.complain(shell.describe(failure));
    }

    private void showZoom() {
        percent.setText(
                viewer.shot() == null ? " " : Math.round(100 * viewer.viewport().scale()) + "%");
    }
}
