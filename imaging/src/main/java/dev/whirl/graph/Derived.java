package dev.whirl.graph;

import java.util.List;

/** A node made from a source. Unless it says otherwise, it has that source's size and no other input. */
public sealed interface Derived extends Node permits Pack, Unpack, Pass {
    Node source();

    @Override
    default int width() {
        return source().width();
    }

    @Override
    default int height() {
        return source().height();
    }

    @Override
    default List<Node> inputs() {
        return List.of(source());
    }
}
