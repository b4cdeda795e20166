/** Operations that combine pictures, or make and remove transparency. */
@NullMarked
package dev.whirl.op.composite;

import org.jspecify.annotations.NullMarked;
