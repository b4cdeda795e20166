/** Operations that move pixels or change a picture's size. */
@NullMarked
package dev.whirl.op.geometry;

import org.jspecify.annotations.NullMarked;
