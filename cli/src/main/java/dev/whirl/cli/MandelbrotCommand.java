package dev.whirl.cli;

import picocli.CommandLine.Command;

/** {@code whirl mandelbrot}; not built yet. */
@Command(name = "mandelbrot", hidden = true)
final class MandelbrotCommand {}
