package dev.whirl.graph;

/** The least, middle or greatest sample in a window, channel by channel. Edges repeat. */
public record Rank(Planes source, Kind kind, int reachX, int reachY) implements SameSize {
    /** Which sample to take. */
    public enum Kind {
        MIN,
        MEDIAN,
        MAX
    }
}
