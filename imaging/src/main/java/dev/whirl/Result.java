package dev.whirl;

/** A computed picture, and how it was computed. */
public record Result(Picture picture, Report report) {}
