/** Operations on each pixel's tone and colour. */
@NullMarked
package dev.whirl.op.tone;

import org.jspecify.annotations.NullMarked;
