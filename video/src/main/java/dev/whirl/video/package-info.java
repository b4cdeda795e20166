/** Clips: frame sources and sinks, filtering and transitions. Start at {@link dev.whirl.video.Clips}. */
@NullMarked
package dev.whirl.video;

import org.jspecify.annotations.NullMarked;
