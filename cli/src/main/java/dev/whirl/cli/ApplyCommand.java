package dev.whirl.cli;

import picocli.CommandLine.Command;

/** {@code whirl apply}; not built yet. */
@Command(name = "apply", hidden = true)
final class ApplyCommand {}
