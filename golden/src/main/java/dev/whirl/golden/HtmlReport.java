package dev.whirl.golden;

import dev.whirl.Depth;
import dev.whirl.Device;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.IntBinaryOperator;

/** One self-contained page with the expected, actual and difference pictures of every case. */
public final class HtmlReport {
    private static final int ALLOWED = 0x5aa0ff;
    private static final int TOO_LARGE = 0xff3030;
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <title>Whirl golden diff</title>
            <style>
            body { font: 15px system-ui, sans-serif; max-width: 64em; margin: 2em auto; padding: 0 1em }
            h3 { margin-bottom: 0 }
            .fail { color: #c00 }
            .pictures { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1em }
            figure { margin: 0 }
            img { width: 100%; image-rendering: pixelated }
            </style>
            <h1>Whirl golden diff</h1>
            <p>A difference picture is black where samples are equal, blue where they differ by no more than the
            tolerance allows in one sample, and red beyond that.</p>
            """;

    private HtmlReport() {}

    /** The page for the outcomes on each device. */
    public static String of(SequencedMap<Device, List<Outcome>> runs) throws IOException {
        StringBuilder page = new StringBuilder(HEAD);
        for (Map.Entry<Device, List<Outcome>> run : runs.entrySet()) {
            List<Outcome> outcomes = run.getValue();
            long passed = outcomes.stream().filter(Outcome::passed).count();
            page.append("<h2>%s: %s of %s cases pass</h2>\n".formatted(text(run.getKey()), passed, outcomes.size()));
            for (Outcome outcome : outcomes) {
                page.append(section(outcome));
            }
        }
        return page.append("</html>\n").toString();
    }

    private static String section(Outcome outcome) throws IOException {
        return """
                <section>
                <h3 class="%s">%s: %s</h3>
                <p>Largest error %s, %s equal. Tolerance: %s.</p>
                <div class="pictures">%s%s%s</div>
                </section>
                """.formatted(
                        outcome.passed() ? "pass" : "fail",
                        text(outcome.name()),
                        text(outcome.verdict()),
                        outcome.largestError(),
                        outcome.equalShare(),
                        outcome.tolerance(),
                        figure("expected", visible(outcome.expected())),
                        figure("actual", visible(outcome.actual())),
                        figure("difference", difference(outcome)));
    }

    private static String text(Object value) {
        return value.toString().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static String figure(String caption, Picture picture) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Pictures.write(picture, png, "png");
        return "<figure><img alt=\"%1$s\" src=\"data:image/png;base64,%2$s\"><figcaption>%1$s</figcaption></figure>"
                .formatted(caption, Base64.getEncoder().encodeToString(png.toByteArray()));
    }

    /** Counts become greys, on a logarithmic scale that reaches white at 1024. */
    private static Picture visible(Picture picture) {
        if (picture.format().depth() != Depth.F32) {
            return picture.convert(Format.of(Layout.RGB));
        }
        return paint(
                picture,
                (x, y) -> 0x010101
                        * Math.clamp(Math.round(255 * Math.log1p(picture.sample(x, y, 0)) / Math.log1p(1024)), 0, 255));
    }

    private static Picture difference(Outcome outcome) {
        Picture expected = outcome.expected();
        return paint(expected, (x, y) -> {
            double error = 0;
            for (int c = 0; c < expected.layout().channels(); c++) {
                error = Math.max(
                        error,
                        Math.abs(expected.sample(x, y, c) - outcome.actual().sample(x, y, c)));
            }
            return error == 0 ? 0 : error <= outcome.tolerance().error() ? ALLOWED : TOO_LARGE;
        });
    }

    private static Picture paint(Picture like, IntBinaryOperator rgbAt) {
        BufferedImage image = new BufferedImage(like.width(), like.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < like.height(); y++) {
            for (int x = 0; x < like.width(); x++) {
                image.setRGB(x, y, rgbAt.applyAsInt(x, y));
            }
        }
        return Picture.of(image);
    }
}
