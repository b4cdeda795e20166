package dev.whirl.cli;

import picocli.CommandLine.Command;

/** {@code whirl bandwidth}; not built yet. */
@Command(name = "bandwidth", hidden = true)
final class BandwidthCommand {}
