package dev.whirl.samples.studio;

import dev.whirl.Device;
import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import dev.whirl.samples.studio.model.EngineSwitch;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;

/** Chooses the device. Devices are looked for in the background, since that starts TornadoVM. */
final class DevicePicker {
    private record Choice(String label, EngineOptions options) {
        @Override
        public String toString() {
            return label;
        }
    }

    private record Found(List<Device> devices, Optional<String> whyNoGpu) {}

    private final JComboBox<Choice> box = Widgets.named(new JComboBox<>(), "Device");
    private final JButton why = Widgets.flat(Widgets.named(new JButton("No GPU: why?"), "Why no GPU"));
    private final JComponent panel = Widgets.strip(8, why, Widgets.muted("Device"), box);

    DevicePicker(Shell shell, Runnable changed) {
        EngineSwitch engines = shell.engines();
        EngineOptions first = engines.chosen();
        box.addItem(new Choice("Auto", EngineOptions.of(EngineKind.AUTO)));
        box.addItem(new Choice("CPU", EngineOptions.of(EngineKind.CPU)));
        if (first.kind() == EngineKind.TORNADO) {
            box.addItem(new Choice(first.device() == null ? "TornadoVM" : "TornadoVM " + first.device(), first));
        }
        box.setSelectedIndex(first.kind() == EngineKind.AUTO ? 0 : box.getItemCount() - 1);
        box.addActionListener(_ -> {
            engines.choose(box.getItemAt(box.getSelectedIndex()).options());
            changed.run();
        });
        why.setForeground(Theme.MUTED);
        why.setVisible(false);
        shell.lane("devices")
                .follow(
                        () -> new Found(Engines.devices(), Engines.whyNoGpu()),
                        found -> list(found, shell),
                        shell::fail);
    }

    JComponent component() {
        return panel;
    }

    private void list(Found found, Shell shell) {
        for (Device device : found.devices()) {
            if (device.engine() == EngineKind.TORNADO) {
                box.addItem(new Choice(
                        device.name() + " (" + device.backend() + " " + device.id() + ")",
                        EngineOptions.of(EngineKind.TORNADO).withDevice(device.id())));
            }
        }
        found.whyNoGpu().ifPresent(reason -> {
            why.addActionListener(_ -> shell.banner().inform("No GPU is in use: " + reason));
            why.setVisible(true);
        });
    }
}
