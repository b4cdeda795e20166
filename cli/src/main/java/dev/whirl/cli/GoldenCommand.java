package dev.whirl.cli;

import picocli.CommandLine.Command;

/** {@code whirl golden}; not built yet. */
@Command(name = "golden", hidden = true)
final class GoldenCommand {}
