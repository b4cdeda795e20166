package dev.whirl.cli;

import dev.whirl.Device;
import dev.whirl.Engines;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code whirl devices}. */
@Command(name = "devices", description = "List the engines and devices, and say why no GPU is in use if none is.")
final class DevicesCommand implements Runnable {
    private static final String ROW = "%-8s %-7s %-21s %s%n";

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        List<Device> devices = Engines.devices();
        out.printf(ROW, "ENGINE", "DEVICE", "BACK END", "NAME");
        for (Device device : devices) {
            out.printf(
                    ROW, device.engine().name().toLowerCase(Locale.ROOT), device.id(), device.backend(), device.name());
        }
        out.println();
        devices.stream()
                .filter(Device::gpu)
                .findFirst()
                .ifPresent(gpu -> out.println("auto uses " + gpu.id() + " for work that it finishes before the CPU."));
        Engines.whyNoGpu().ifPresent(reason -> out.println("No GPU is in use: " + reason + "."));
        out.flush();
    }
}
