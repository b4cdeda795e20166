package dev.whirl.bench.suite;

import dev.whirl.Pictures;
import dev.whirl.bench.page.Page;
import dev.whirl.bench.page.Row;
import dev.whirl.bench.page.Table;
import dev.whirl.bench.peer.Commands;
import dev.whirl.bench.work.Command;
import dev.whirl.bench.work.Difference;
import dev.whirl.bench.work.Inputs;
import dev.whirl.bench.work.Scene;
import dev.whirl.bench.work.Size;
import dev.whirl.bench.work.Tolerance;
import dev.whirl.bench.work.Work;
import dev.whirl.bench.work.Works;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The rows of the sizes suite that start a new process for each engine. */
final class ColdRows {
    private static final double SECONDS = 12;
    private static final String CPU = "CPU";
    private static final String DEVICE = "TornadoVM";
    private static final String AUTO = "auto";
    private static final String BEHIND = "auto over the better";
    private static final List<String> COLUMNS = List.of(CPU, DEVICE, AUTO, BEHIND, Row.PIXELS);

    private final Setup setup;

    /** Each column's engine or device, as an option's name and its value. */
    private final Map<String, String> engines = new LinkedHashMap<>();

    private final Map<List<Object>, double[]> answers = new HashMap<>();

    private interface Timing {
        double millis(String engine) throws IOException;
    }

    ColdRows(Setup setup) {
        this.setup = setup;
        engines.put(CPU, "engine=cpu");
        setup.device().ifPresent(device -> engines.put(DEVICE, "device=" + device.id()));
        engines.put(AUTO, "engine=auto");
    }

    /** With {@link Setup#full}, every operation gets rows at each of {@code sizes}. */
    void tables(Page page, List<Size> sizes) {
        Table calls = page.table(
                "Cold: one call, and a thousand",
                "Milliseconds in a new JVM, from opening the engine; one run of each.",
                COLUMNS);
        if (setup.full()) {
            sizes.forEach(size -> Works.OPERATIONS.forEach(work -> calls(calls, work.name(), size)));
        } else {
            calls(calls, "bilateral 9", setup.sizeOr(new Size(640, 480)));
            calls(calls, "resize bicubic", setup.sizeOr(Size.FULL_HD));
            if (setup.sizes().isEmpty()) {
                calls(calls, "bilateral 9", Size.UHD);
            }
        }
        if (!Files.isExecutable(setup.whirl())) {
            page.note("The whirl command is absent");
            return;
        }
        Table command = page.table(
                "Cold: the command line",
                "Milliseconds for `whirl apply` from JPEG to JPEG, from start to exit; one run of each.",
                COLUMNS);
        for (Size size : setup.sizesOr(new Size(64, 64), Size.UHD)) {
            command.add("bilateral 9, " + size, row -> command(size, row));
        }
        if (setup.full()) {
            Table every = page.table("Cold: every operation on the command line", "The same from PNG to PNG.", COLUMNS);
            sizes.forEach(size -> commands(every, new Inputs(size, setup.scratch())));
        }
    }

    private void commands(Table table, Inputs inputs) {
        for (Work work : Works.OPERATIONS) {
            String name = work.name() + ", " + inputs.size() + ", PNG";
            work.command().ifPresent(it -> table.add(name, row -> command(it, inputs, work.tolerance(), row)));
        }
    }

    private void calls(Table table, String name, Size size) {
        Work work = Works.named(name);
        table.add(name + ", " + size + ", 1 call", row -> compare(row, engine -> answer(work, size, engine, row)[0]));
        table.add(
                name + ", " + size + ", 1000 calls", row -> compare(row, engine -> answer(work, size, engine, row)[1]));
    }

    private double[] answer(Work work, Size size, String engine, Row row) throws IOException {
        List<Object> key = List.of(work.name(), size, engine);
        double[] numbers = answers.get(key);
        if (numbers == null) {
            List<String> flags =
                    new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
            flags.add("-Dwhirl." + engine);
            String output = Commands.run(Commands.java(
                    flags, ColdCalls.class, work.name(), size, setup.scratch(), SECONDS * setup.patience()));
            String line = output.lines()
                    .filter(it -> it.startsWith("ok "))
                    .findFirst()
                    .orElseThrow();
            numbers = Stream.of(line.split(" "))
                    .skip(1)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            answers.put(key, numbers);
        }
        row.pixels(new Difference(numbers[2], numbers[3], numbers[4]), work.tolerance());
        return numbers;
    }

    private void command(Size size, Row row) throws IOException {
        Path in = setup.scratch().resolve("in.jpg");
        Path out = setup.scratch().resolve("out.jpg");
        Pictures.write(Scene.photo(size.width(), size.height(), 0), in);
        compare(row, engine -> {
            double millis = apply(in, out, FilesSuite.BILATERAL, engine);
            FilesSuite.check(in, out, row);
            return millis;
        });
    }

    private void command(Command command, Inputs inputs, Tolerance tolerance, Row row) throws IOException {
        Path in = inputs.png(command.input());
        Path out = setup.scratch().resolve("out.png");
        String pipeline = command.text().on(inputs);
        compare(row, engine -> {
            double millis = apply(in, out, pipeline, engine);
            FilesSuite.check(in, out, pipeline, tolerance, row);
            return millis;
        });
    }

    private double apply(Path in, Path out, String pipeline, String engine) throws IOException {
        return Commands.millis(Commands.of(setup.whirl(), "apply", in, out, pipeline, "--force", "--" + engine), 1);
    }

    private void compare(Row row, Timing timing) throws IOException {
        double better = Double.POSITIVE_INFINITY;
        for (Map.Entry<String, String> engine : engines.entrySet()) {
            double millis = timing.millis(engine.getValue());
            row.number(engine.getKey(), millis);
            if (engine.getKey().equals(AUTO)) {
                row.atMost(BEHIND, millis / better, SizesSuite.AUTO_ALLOWANCE);
            }
            better = Math.min(better, millis);
        }
    }
}
