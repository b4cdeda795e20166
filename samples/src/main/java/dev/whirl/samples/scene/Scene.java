package dev.whirl.samples.scene;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Random;

/** Balloons over a mountain lake at sunset: smooth gradients and sharp edges, the same at every call. */
public final class Scene {
    private static final int WIDTH = 1600;
    private static final int HEIGHT = 900;
    private static final int SHORE = 640;

    private Scene() {}

    /** The scene at 16:9, free of noise. */
    public static BufferedImage clean(int width) {
        BufferedImage image = new BufferedImage(width, width * HEIGHT / WIDTH, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.scale((double) width / WIDTH, (double) width / WIDTH);
        land(g);
        lake(g);
        bank(g);
        g.dispose();
        return image;
    }

    /** The scene as a small sensor sees it in poor light: grain in every channel, stronger where it is bright. */
    public static BufferedImage noisy(int width) {
        BufferedImage image = clean(width);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Random random = new Random(1);
        for (int i = 0; i < pixels.length; i++) {
            float shared = grain(random);
            int noisy = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int level = (pixels[i] >> shift) & 255;
                float noise = (0.8f * shared + 0.6f * grain(random)) * (8 + level / 64f);
                noisy |= Math.clamp(Math.round(level + noise), 0, 255) << shift;
            }
            pixels[i] = noisy;
        }
        return image;
    }

    /** Nearly normal, with a deviation of 1: the sum of four random bytes. */
    private static float grain(Random random) {
        int bits = random.nextInt();
        return ((bits & 255) + ((bits >> 8) & 255) + ((bits >> 16) & 255) + (bits >>> 24) - 510) / 147.8f;
    }

    private static void land(Graphics2D g) {
        g.setPaint(new LinearGradientPaint(0, 0, 0, SHORE, new float[] {0, 0.35f, 0.6f, 0.82f}, new Color[] {
            new Color(0x1d2f6f), new Color(0x7a529e), new Color(0xee7f7b), new Color(0xffc978)
        }));
        g.fillRect(0, 0, WIDTH, SHORE);
        g.setPaint(new RadialGradientPaint(
                1010, 430, 430, new float[] {0, 1}, new Color[] {new Color(0xb0ffdf9a, true), new Color(0xffb080, true)
                }));
        g.fillRect(0, 0, WIDTH, SHORE);
        g.setColor(new Color(0xfffbe6));
        g.fill(new Ellipse2D.Double(938, 358, 144, 144));
        ridge(g, new int[] {430, 330, 420, 375, 470, 500, 400, 320, 410}, 0x9a5a96, 0xf09a8a);
        ridge(g, new int[] {400, 470, 440, 520, 560, 545, 520, 450, 490}, 0x5a3d85, 0xb8689a);
        ridge(g, new int[] {530, 510, 570, 600, 625, 615, 590, 560, 520}, 0x27255c, 0x4b3a7c);
        Balloon.draw(g, 800, 215, 128, 0xf0413c, 0xfff1d6);
        Balloon.draw(g, 1290, 175, 66, 0x12b5b0, 0xffd23f);
        Balloon.draw(g, 440, 200, 48, 0xffb627, 0x2f7de1);
    }

    private static void ridge(Graphics2D g, int[] peaks, int top, int bottom) {
        int span = 32;
        double[] heights = new double[(peaks.length - 1) * span + 1];
        for (int i = 0; i < peaks.length; i++) {
            heights[i * span] = peaks[i];
        }
        Random random = new Random(top);
        for (int step = span / 2; step > 0; step /= 2) {
            for (int i = step; i < heights.length; i += 2 * step) {
                heights[i] = (heights[i - step] + heights[i + step]) / 2 + (random.nextDouble() - 0.5) * (3 * step + 3);
            }
        }
        Path2D outline = new Path2D.Double();
        outline.moveTo(0, SHORE);
        for (int i = 0; i < heights.length; i++) {
            outline.lineTo((double) i * WIDTH / (heights.length - 1), Math.min(SHORE, heights[i]));
        }
        outline.lineTo(WIDTH, SHORE);
        g.setPaint(new GradientPaint(0, outline.getBounds().y, new Color(top), 0, SHORE, new Color(bottom)));
        g.fill(outline);
    }

    private static void lake(Graphics2D g) {
        Graphics2D mirror = (Graphics2D) g.create();
        mirror.translate(0, SHORE * 1.45 - 1);
        mirror.scale(1, -0.45);
        land(mirror);
        mirror.dispose();
        g.setPaint(new GradientPaint(0, SHORE, new Color(0x38ff8a90, true), 0, HEIGHT, new Color(0xb0142a66, true)));
        g.fillRect(0, SHORE - 1, WIDTH, HEIGHT);
        Random random = new Random(2);
        for (int y = SHORE + 50; y < HEIGHT - 40; y += 13) {
            double length = 40 + random.nextInt(60 + (y - SHORE) / 2);
            g.setColor(new Color(255, 238, 200, 255 - (y - SHORE)));
            g.fill(new Ellipse2D.Double(1010 - length / 2 + random.nextInt(-30, 30), y, length, 4.5));
        }
    }

    private static void bank(Graphics2D g) {
        g.setColor(new Color(0x10132e));
        g.fill(new Ellipse2D.Double(-420, 810, 960, 300));
        g.fill(new Ellipse2D.Double(1270, 845, 700, 220));
        int[][] pines = {{45, 390}, {140, 300}, {225, 345}, {305, 220}, {375, 150}, {1450, 170}, {1535, 260}};
        for (int[] pine : pines) {
            pine(g, pine[0], pine[1]);
        }
    }

    private static void pine(Graphics2D g, int x, int height) {
        int foot = 875;
        g.fill(new Rectangle2D.Double(x - height / 60.0, foot - height / 2.0, height / 30.0, height / 2.0));
        for (int tier = 0; tier < 9; tier++) {
            double top = foot - height + tier * height * 0.075;
            double reach = height * (0.05 + tier * 0.017);
            double drop = height * (0.14 + tier * 0.008);
            Path2D bough = new Path2D.Double();
            bough.moveTo(x, top);
            bough.quadTo(x + reach * 0.3, top + drop * 0.7, x + reach, top + drop);
            bough.quadTo(x, top + drop * 0.85, x - reach, top + drop);
            bough.quadTo(x - reach * 0.3, top + drop * 0.7, x, top);
            g.fill(bough);
        }
    }
}
