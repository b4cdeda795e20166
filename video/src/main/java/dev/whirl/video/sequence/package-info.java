/** Picture files as clips. */
@NullMarked
package dev.whirl.video.sequence;

import org.jspecify.annotations.NullMarked;
