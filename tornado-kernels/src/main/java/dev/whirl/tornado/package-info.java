/** The engine that runs a graph on a TornadoVM device, as one task graph. */
@NullMarked
package dev.whirl.tornado;

import org.jspecify.annotations.NullMarked;
