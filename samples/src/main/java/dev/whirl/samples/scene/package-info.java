/** Draws the sample pictures. */
@NullMarked
package dev.whirl.samples.scene;

import org.jspecify.annotations.NullMarked;
