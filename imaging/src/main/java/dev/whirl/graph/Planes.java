package dev.whirl.graph;

/** A node whose value is one to four full-size planes of floats, in 8-bit levels at every depth. */
public sealed interface Planes extends Node permits Unpack, Pass, Splat, Slice, Mandelbrot {
    int channels();
}
