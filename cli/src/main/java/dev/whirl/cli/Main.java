package dev.whirl.cli;

import dev.whirl.io.OutputFile;
import java.io.IOException;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;

/** The {@code whirl} command. */
@Command(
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
public final class Main extends Root {
    private Main() {}

    /**
     * The command, ready to execute these arguments; tests set its streams. Reading a subcommand's options takes a while, so
     * where they name one, it has no other.
     */
    static CommandLine commandLine(String... args) {
        return Stream.of(Main.class.getAnnotation(Command.class).subcommands())
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equals(args[0]))
                .map(type -> new CommandLine(new Root()).addSubcommand(type))
                .findFirst()
                .orElseGet(() -> new CommandLine(new Main()))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(Main::execute)
                .setParameterExceptionHandler((failure, _) -> Failures.report(failure, failure.getCommandLine()));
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
        System.exit(commandLine(args).execute(args));
    }

    private static void discardUnfinished() {
        try {
            OutputFile.discardAll();
        } catch (IOException e) {
            System.err.println("whirl: " + Failures.describe(e));
        }
    }
}
