/** The studio's state and its background work. Nothing here needs a display. */
@NullMarked
package dev.whirl.samples.studio.model;

import org.jspecify.annotations.NullMarked;
