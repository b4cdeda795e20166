package dev.whirl.cli;

import picocli.CommandLine.Command;

/** {@code whirl ops}; not built yet. */
@Command(name = "ops", hidden = true)
final class OpsCommand {}
