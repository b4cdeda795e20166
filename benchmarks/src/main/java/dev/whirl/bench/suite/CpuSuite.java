package dev.whirl.bench.suite;

import dev.whirl.bench.page.Page;
import dev.whirl.bench.page.Row;
import dev.whirl.bench.page.Table;
import dev.whirl.bench.peer.Commands;
import dev.whirl.bench.peer.Driver;
import dev.whirl.bench.peer.Driver.Answer;
import dev.whirl.bench.peer.JavaDriver;
import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Inputs;
import dev.whirl.bench.work.Size;
import dev.whirl.bench.work.Work;
import dev.whirl.bench.work.Works;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Every operation on the CPU engine, beside OpenCV, libvips and the Java libraries. */
public final class CpuSuite {
    /** Keeps the first touch of fresh memory out of warm calls. */
    private static final List<String> TOUCHED_HEAP = List.of("-Xms1g", "-Xmx1g", "-Xmn256m", "-XX:+AlwaysPreTouch");

    private static final double SECONDS = 0.1;
    private static final String WHIRL = "Whirl";
    private static final String ON_IMAGE = "on images";
    private static final String PLAIN = "no flags";
    private static final String NATIVE = "lead on native";
    private static final String JAVA = "lead on Java";
    private static final String PLAIN_LEAD = "no flags on OpenCV";

    private final Driver vector;
    private final Driver plain;
    private final List<Driver> natives;
    private final List<Driver> javas;

    private CpuSuite(Setup setup, Inputs inputs, Page page) throws IOException {
        double seconds = SECONDS * setup.patience();
        List<String> bare = Commands.java(TOUCHED_HEAP, JavaDriver.class);
        vector = new Driver(
                WHIRL,
                Commands.java(Commands.of(TOUCHED_HEAP, "--add-modules=jdk.incubator.vector"), JavaDriver.class),
                inputs,
                2 * seconds,
                page,
                WHIRL);
        plain = new Driver(PLAIN, bare, inputs, seconds, page, "Whirl with no flags");
        natives = List.of(
                new Driver("OpenCV", setup.python("opencv_driver.py", "cv2"), inputs, seconds, page),
                new Driver("libvips", setup.python("vips_driver.py", "numpy"), inputs, seconds, page));
        javas = Stream.of("Java2D", "Thumbnailator", "BoofCV")
                .map(name -> new Driver(name, bare, inputs, seconds, page, name))
                .toList();
    }

    public static void run(Setup setup, Page page) throws IOException {
        Inputs inputs = new Inputs(setup.sizeOr(Size.FULL_HD), setup.scratch());
        inputs.save("photo", "other", "sprite", "logo", "mask", "photo-nv12");
        CpuSuite suite = new CpuSuite(setup, inputs, page);
        page.chart(NATIVE, "Whirl's speed over the faster of OpenCV and libvips");
        Table table = page.table(
                "Every operation at " + inputs.size(),
                "Milliseconds for a whole call on 8-bit BGR, result allocated. \"Whirl\" is `Pipeline.run` with the Vector API, \"on images\""
                        + " the same from `BufferedImage` to `BufferedImage`, and \"no flags\" a plain JVM. A lead is the fastest peer's time"
                        + " over the slower of Whirl's first two. † marks a peer whose pixels are over 1 level from Whirl's on average.",
                List.of(
                        WHIRL,
                        ON_IMAGE,
                        PLAIN,
                        "OpenCV",
                        "libvips",
                        "Java2D",
                        "Thumbnailator",
                        "BoofCV",
                        NATIVE,
                        JAVA,
                        PLAIN_LEAD,
                        Row.PIXELS));
        try {
            for (Work work : Works.OPERATIONS) {
                table.add(work.name(), row -> suite.measure(work, row));
            }
        } finally {
            Stream.of(List.of(suite.vector, suite.plain), suite.natives, suite.javas)
                    .flatMap(List::stream)
                    .forEach(Driver::close);
        }
    }

    private void measure(Work work, Row row) throws IOException {
        Answer whirl = whirl(vector, work, row);
        row.number(ON_IMAGE, whirl.number(1));
        double millis = whirl.number(1) > whirl.number(0) ? whirl.number(1) : whirl.number(0);
        double plainMillis = whirl(plain, work, row).number(0);
        double fastestNative = fastest(natives, work, row, whirl);
        row.atLeast(
                NATIVE,
                fastestNative / millis,
                work.is("bilateral") ? 3 : work.is("blur", "resize", "overlay") ? 1.5 : 1);
        row.atLeast(JAVA, fastest(javas, work, row, whirl) / millis, 3);
        if (work.is("bilateral")) {
            row.atLeast(PLAIN_LEAD, fastestNative / plainMillis, 0.7);
        }
    }

    private static Answer whirl(Driver driver, Work work, Row row) throws IOException {
        Answer answer = driver.ask(work.name());
        if (answer.numbers().isEmpty()) {
            throw new IOException("Whirl gave no result");
        }
        row.number(driver.name(), answer.number(0));
        row.pixels(new Difference(answer.number(2), answer.number(3), answer.number(4)), work.tolerance());
        return answer;
    }

    private static double fastest(List<Driver> peers, Work work, Row row, Answer whirl) {
        return peers.stream()
                .mapToDouble(peer ->
                        peer.fill(row, work.name(), whirl.pixels(), false).number(0))
                .filter(Double::isFinite)
                .min()
                .orElse(Double.NaN);
    }
}
