package dev.whirl.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code whirl} command. */
@Command(
        name = "whirl",
        description = "Image and video processing, on the GPU where there is one.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        subcommands = {
            ApplyCommand.class,
            TransitionCommand.class,
            MandelbrotCommand.class,
            BandwidthCommand.class,
            GoldenCommand.class,
            DevicesCommand.class,
            OpsCommand.class,
            StudioCommand.class
        })
public final class Main {
    private Main() {}

    /** The command, ready to execute; tests set its streams. */
    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
    }

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }
}
