package dev.whirl.bench.suite;

import dev.whirl.Device;
import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import dev.whirl.bench.peer.Commands;
import dev.whirl.bench.work.Size;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What the command line chose.
 *
 * @param sizes empty for a suite's own
 * @param patience a factor on the time spent on each measurement
 * @param full whether the sizes suite runs every operation everywhere
 * @param scratch an empty folder
 * @param whirl the launcher of the whirl command
 */
public record Setup(
        List<Size> sizes,
        double patience,
        boolean full,
        Optional<String> deviceId,
        Optional<Path> reference,
        Path whirl,
        Path scratch) {

    Size sizeOr(Size usual) {
        return sizes.isEmpty() ? usual : sizes.getFirst();
    }

    /** From the smallest up. */
    List<Size> sizesOr(Size... usual) {
        return sizes.isEmpty()
                ? List.of(usual)
                : sizes.stream().sorted(Comparator.comparingLong(Size::pixels)).toList();
    }

    /** The TornadoVM device that was named, or else the GPU that {@code auto} picks. */
    Optional<Device> device() {
        return Engines.devices().stream()
                .filter(device -> deviceId.map(device.id()::equals).orElse(device.gpu()))
                .findFirst();
    }

    static EngineOptions on(Device device) {
        return EngineOptions.of(EngineKind.TORNADO).withDevice(device.id());
    }

    /** The command for a script that needs a module: with the system's Python if that has it, as its OpenCV is the fastest. */
    List<String> python(String script, String module) throws IOException {
        Commands.unpack(scratch, "driver.py", "cpu_driver.py", script);
        String python = "/usr/bin/python3";
        try {
            Commands.run(List.of(python, "-c", "import " + module));
        } catch (IOException e) {
            python = "python3";
        }
        return Commands.of(python, scratch.resolve(script));
    }
}
