package dev.whirl.cli;

import picocli.CommandLine.Option;

/** The option that lets a command replace files. */
final class ForceFlag {
    @Option(
            names = {"-f", "--force"},
            description = "Replace an existing output.")
    private boolean given;

    boolean given() {
        return given;
    }
}
