package dev.whirl.cli;

import picocli.CommandLine.Command;

/** {@code whirl transition}; not built yet. */
@Command(name = "transition", hidden = true)
final class TransitionCommand {}
