/** Operations that read a neighbourhood of each pixel. */
@NullMarked
package dev.whirl.op.filter;

import org.jspecify.annotations.NullMarked;
