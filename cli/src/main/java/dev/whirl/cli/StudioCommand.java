package dev.whirl.cli;

import picocli.CommandLine.Command;

/** {@code whirl studio}; not built yet. */
@Command(name = "studio", hidden = true)
final class StudioCommand {}
