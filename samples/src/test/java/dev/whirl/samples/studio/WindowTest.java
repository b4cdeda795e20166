package dev.whirl.samples.studio;

import static dev.whirl.samples.Fixtures.distance;
import static dev.whirl.samples.Fixtures.flat;
import static dev.whirl.samples.Fixtures.pixels;
import static dev.whirl.samples.studio.Driver.get;
import static dev.whirl.samples.studio.Driver.run;
import static dev.whirl.samples.studio.Driver.showing;
import static dev.whirl.samples.studio.Driver.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import dev.whirl.op.Declaration;
import dev.whirl.op.Operations;
import dev.whirl.samples.Fixtures;
import dev.whirl.samples.scene.Scene;
import dev.whirl.samples.studio.model.Step;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real window, where there is a display. */
class WindowTest {
    private static final Picture SCENE = Picture.of(Scene.noisy(320));

    @TempDir
    Path folder;

    private Driver studio;

    @BeforeAll
    static void needsDisplay() {
        assumeFalse(GraphicsEnvironment.isHeadless(), "no display; run under xvfb-run");
    }

    @BeforeEach
    void open() throws IOException, InterruptedException {
        Pictures.write(SCENE, folder.resolve("scene.png"));
        studio = new Driver(folder.resolve("scene.png"));
        studio.settled();
    }

    @AfterEach
    void close() throws IOException {
        studio.close();
    }

    private void assertShows(String pipeline) throws InterruptedException {
        assertThat(pixels(studio.settled()))
                .as(pipeline)
                .isEqualTo(pixels(Pipeline.parse(pipeline).apply(SCENE)));
    }

    private void add(String search) throws InterruptedException {
        studio.click("Add step");
        studio.enter("Search operations", search);
    }

    private String text(String name) throws InterruptedException {
        return get(studio.find(JTextArea.class, name)::getText);
    }

    private String label(String name) throws InterruptedException {
        return get(studio.find(JLabel.class, name)::getText);
    }

    private void drop(Path file) {
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(file.toFile());
            }
        };
        run(() -> studio.window
                .frame()
                .getTransferHandler()
                .importData(new TransferHandler.TransferSupport(studio.window.frame(), files)));
    }

    private void dropAndWait(Path file) throws InterruptedException {
        drop(file);
        until(
                "the file",
                () -> studio.window
                        .frame()
                        .getTitle()
                        .startsWith(file.getFileName().toString()));
    }

    /** The colour that a component paints at a share of its width, a little below its middle. */
    private static int colorAt(Component component, double across) {
        return get(() -> {
            BufferedImage image =
                    new BufferedImage(component.getWidth(), component.getHeight(), BufferedImage.TYPE_INT_RGB);
            Graphics graphics = image.getGraphics();
            component.paint(graphics);
            graphics.dispose();
            return image.getRGB((int) (across * image.getWidth()), image.getHeight() / 2 + 30) & 0xffffff;
        });
    }

    private void selectTab(int index) throws InterruptedException {
        JTabbedPane tabs = studio.find(JTabbedPane.class, "Tabs");
        run(() -> tabs.setSelectedIndex(index));
    }

    @Test
    void aChainIsBuiltReorderedSwitchedOffAndUndone() throws InterruptedException {
        assertShows("bilateral=3:25");
        assertThat(label("Report")).contains("cpu", "kernel", "total");

        add("thresh");
        studio.enter("threshold: level value", "100");
        assertShows("bilateral=3:25,threshold=100");
        studio.click("Move threshold up");
        assertShows("threshold=100,bilateral=3:25");
        studio.click("threshold");
        assertShows("bilateral=3:25");
        studio.click("Remove bilateral");
        assertThat(pixels(studio.settled())).isEqualTo(pixels(SCENE));
        for (int i = 0; i < 3; i++) {
            studio.click("Undo");
        }
        assertShows("bilateral=3:25,threshold=100");
        studio.enter("threshold: level value", "");
        assertShows("bilateral=3:25,threshold");
    }

    @Test
    void everyOperationGetsItsControlsWithoutThemChangingItsValues() throws InterruptedException {
        studio.click("Remove bilateral");
        for (Declaration declaration : Operations.all()) {
            if (Step.neededFiles(declaration).isEmpty()) {
                add(declaration.name());
                assertThat(get(() -> studio.window.filter().history().current().pipeline()))
                        .isEqualTo(Pipeline.parse(declaration.example()));
                declaration
                        .parameters()
                        .forEach(parameter -> assertThat(get(() -> showing(Component.class, parameter.toString())
                                        .or(() -> showing(Component.class, parameter + " value"))))
                                .as("%s", parameter)
                                .isPresent());
                studio.click("Remove " + declaration.name());
            }
        }
    }

    @Test
    void framesKeepComingDuringADragWhichIsUndoneAsOne() throws InterruptedException {
        Viewer viewer = studio.find(Viewer.class, "Preview");
        JSlider slider = studio.find(JSlider.class, "bilateral: sigmaS");
        int before = get(viewer::framesPainted);

        Driver.mouse(slider, MouseEvent.MOUSE_PRESSED, 0.9);
        int[] moves = {0};
        until("frames while the slider never rests", () -> {
            slider.setValue(slider.getMaximum() - moves[0]++ % 50);
            return viewer.framesPainted() >= before + 3;
        });
        Driver.mouse(slider, MouseEvent.MOUSE_RELEASED, 0.9);

        assertShows(text("Pipeline"));
        studio.click("Undo");
        assertShows("bilateral=3:25");
    }

    @Test
    void theDividerShowsTheOriginalOnItsLeftAndCanBeDragged() throws IOException, InterruptedException {
        Pictures.write(flat(1600, 900, 0x204060), folder.resolve("flat.png"));
        dropAndWait(folder.resolve("flat.png"));
        add("invert");
        studio.settled();
        Viewer viewer = studio.find(Viewer.class, "Preview");
        assertThat(List.of(colorAt(viewer, 0.4), colorAt(viewer, 0.6))).containsExactly(0x204060, 0xdfbf9f);

        Driver.mouse(viewer, MouseEvent.MOUSE_PRESSED, 0.5);
        Driver.mouse(viewer, MouseEvent.MOUSE_DRAGGED, 0.3);
        assertThat(List.of(colorAt(viewer, 0.25), colorAt(viewer, 0.4))).containsExactly(0x204060, 0xdfbf9f);
        studio.click("Compare");
        assertThat(colorAt(viewer, 0.25)).isEqualTo(0xdfbf9f);
    }

    @Test
    void mistakesGetPlainMessagesAndLoseNothing() throws IOException, InterruptedException {
        studio.enter("bilateral: sigmaS value", "-1");
        assertThat(text("Refusal")).contains("sigmaS must be a number above 0");
        drop(Files.writeString(folder.resolve("notes.jpg"), "not a picture"));
        assertThat(text("Message")).contains("notes.jpg");
        studio.click("Dismiss");
        assertShows("bilateral=3:25");

        add("crop");
        studio.enter("crop: width value", "5000");
        until(
                "the reason",
                () -> showing(JTextArea.class, "Message")
                        .filter(text -> text.getText().contains("crop"))
                        .isPresent());
        studio.click("Undo");
        assertShows("bilateral=3:25,crop=200:100:10:20");
        assertThat(get(() -> showing(JTextArea.class, "Message"))).isEmpty();
    }

    @Test
    void savingGivesWhatThePreviewShowsAndCanBeCancelled() throws IOException, InterruptedException {
        run(() -> studio.window.filter().saveAs(folder.resolve("out.png")));
        assertThat(pixels(Pictures.read(folder.resolve("out.png")))).isEqualTo(pixels(studio.settled()));

        Pictures.write(flat(4000, 3000, 0x808080), folder.resolve("large.png"));
        dropAndWait(folder.resolve("large.png"));
        studio.enter("bilateral: sigmaS value", "200");
        SwingUtilities.invokeLater(() -> studio.window.filter().saveAs(folder.resolve("slow.png")));
        studio.click("Cancel");
        JLabel status = studio.find(JLabel.class, "Status");
        until("the dialog to close", () -> status.getText().startsWith("Cancelled"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("scene.png", "out.png", "large.png");
    }

    @Test
    void aClipIsScrubbed() throws IOException, InterruptedException {
        dropAndWait(Fixtures.greyClip(folder.resolve("clip.y4m"), 10));
        JSlider time = studio.find(JSlider.class, "Time");
        Viewer viewer = studio.find(Viewer.class, "Preview");

        run(() -> time.setValue(750));

        until("the eighth frame", () -> (viewer.shot().after().image().getRGB(9, 9) & 255) > 140);
        assertThat(distance(studio.settled(), flat(320, 180, 0x969696))).isLessThan(1.5);
    }

    @Test
    void anotherDeviceComputesThePictureAgain() throws InterruptedException {
        Viewer viewer = studio.find(Viewer.class, "Preview");
        JComboBox<?> devices = studio.find(JComboBox.class, "Device");
        Object report = get(() -> viewer.shot().report());

        run(() -> devices.setSelectedIndex(0));

        studio.settled();
        assertThat(get(() -> viewer.shot().report())).isNotSameAs(report);
    }

    @Test
    void theMandelbrotSetIsExplored() throws InterruptedException {
        selectTab(1);
        FractalView view = studio.find(FractalView.class, "Mandelbrot set");
        until(
                "the set",
                () -> view.isShowing() && !studio.window.shell().previews().isBusy());
        assertThat(colorAt(view, 0.65)).as("inside the cardioid").isZero();
        assertThat(colorAt(view, 0.99)).as("outside the set").isNotZero();

        run(() -> view.dispatchEvent(new MouseWheelEvent(
                view,
                MouseEvent.MOUSE_WHEEL,
                0,
                0,
                view.getWidth() * 65 / 100,
                view.getHeight() / 2,
                0,
                false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL,
                1,
                -15)));

        until("the closer view", () -> !studio.window.shell().previews().isBusy());
        assertThat(colorAt(view, 0.99)).isZero();
    }

    @Test
    void aTransitionIsPreviewedInEachStyle() throws IOException, InterruptedException {
        Pictures.write(flat(64, 64, 0x00ff00), folder.resolve("green.png"));
        selectTab(2);
        studio.settled();
        drop(folder.resolve("green.png"));
        studio.click("wipeleft");
        Viewer viewer = studio.find(Viewer.class, "Preview");
        until("the second picture", () -> {
            BufferedImage image = viewer.shot().after().image();
            return image.getRGB(image.getWidth() - 1, 0) == 0xff00ff00;
        });
        assertThat(colorAt(viewer, 0.2)).isNotEqualTo(0x00ff00);

        studio.click("wiperight");
        studio.settled();
        assertThat(colorAt(viewer, 0.2)).isEqualTo(0x00ff00);
    }
}
