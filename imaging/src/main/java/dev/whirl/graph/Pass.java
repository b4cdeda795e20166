package dev.whirl.graph;

/** Planes made from planes. Unless it says otherwise, a pass keeps its source's channels. */
public sealed interface Pass extends Planes, Derived permits SameSize, Move, Resample, Warp, Point {
    @Override
    Planes source();

    @Override
    default int channels() {
        return source().channels();
    }
}
