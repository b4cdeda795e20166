/** The primitives that operations lower to and engines run. */
@NullMarked
package dev.whirl.graph;

import org.jspecify.annotations.NullMarked;
