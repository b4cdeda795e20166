package dev.whirl.samples.studio;

import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.samples.scene.Scene;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.swing.JLabel;
import javax.swing.JSlider;

/** Measures how many new frames a second the window paints while sigmaR of the default bilateral is dragged at 1080p. */
public final class DragRate {
    private static final int SECONDS = 5;
    private static final int POINTER_MILLIS = 8;

    private DragRate() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path file = Files.createTempFile("whirl-1080p", ".png");
        Pictures.write(Picture.of(Scene.noisy(1920)), file);
        try (Driver studio = new Driver(file)) {
            studio.settled();
            drag(studio, "warm-up");
            drag(studio, "warm-up");
            drag(studio, "divider in the middle");
            studio.click("Compare");
            drag(studio, "whole picture");
        } finally {
            Files.delete(file);
        }
    }

    private static long cpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }

    private static void drag(Driver studio, String title) throws InterruptedException {
        Viewer viewer = studio.find(Viewer.class, "Preview");
        JSlider slider = studio.find(JSlider.class, "bilateral: sigmaR");
        JLabel report = studio.find(JLabel.class, "Report");
        int before = Driver.get(viewer::framesPainted);
        long start = System.nanoTime();
        long cpu = cpuMillis();
        double seconds = 0;
        Driver.mouse(slider, MouseEvent.MOUSE_PRESSED, 0.3);
        for (; seconds < SECONDS; seconds = (System.nanoTime() - start) / 1e9) {
            Driver.mouse(slider, MouseEvent.MOUSE_DRAGGED, 0.1 + 0.8 * Math.abs(2 * (seconds % 1) - 1));
            Thread.sleep(POINTER_MILLIS);
        }
        double frames = Driver.get(viewer::framesPainted) - before;
        System.out.printf(
                Locale.ROOT,
                "%-22s %5.1f frames/s, %5.1f ms of CPU a frame; last: %s%n",
                title,
                frames / seconds,
                (cpuMillis() - cpu) / frames,
                Driver.get(report::getText));
        Driver.mouse(slider, MouseEvent.MOUSE_RELEASED, 0.3);
        studio.settled();
    }
}
