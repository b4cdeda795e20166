package dev.whirl.graph;

/** The direction of a one-dimensional pass. */
public enum Axis {
    /** Along each row. */
    X,
    /** Down each column. */
    Y
}
