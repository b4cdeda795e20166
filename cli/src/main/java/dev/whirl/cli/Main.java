package dev.whirl.cli;

import dev.whirl.io.OutputFile;
import java.io.IOException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;

/** The {@code whirl} command. */
@Command(
        name = "whirl",
        description = "Image and video processing, on the GPU where there is one.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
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
                .setExpandAtFiles(false)
                .setExecutionStrategy(Main::execute)
                .setParameterExceptionHandler((failure, args) -> Failures.report(failure, failure.getCommandLine()));
    }

    private static int execute(ParseResult parsed) {
        try {
            return new RunLast().execute(parsed);
        } catch (RuntimeException | Error e) {
            return Failures.report(e, parsed.commandSpec().commandLine());
        }
    }

    public static void main(String[] args) {
        Runtime.getRuntime().addShutdownHook(new Thread(Main::discardUnfinished));
        System.exit(commandLine().execute(args));
    }

    private static void discardUnfinished() {
        try {
            OutputFile.discardAll();
        } catch (IOException e) {
            System.err.println("whirl: " + Failures.describe(e));
        }
    }

    /** The version in the jar's manifest. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"whirl " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
