/** Moves frames from sources to sinks, and makes sources out of other sources. */
@NullMarked
package dev.whirl.video.flow;

import org.jspecify.annotations.NullMarked;
