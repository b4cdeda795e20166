package dev.whirl.graph;

import dev.whirl.Format;

/** A node whose value is stored samples in some format. Parts of it start on whole chroma samples. */
public sealed interface Packed extends Node permits Input, Pack, Blend, Mix {
    Format format();
}
