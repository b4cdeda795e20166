/** The golden diff of pixels: recorded outputs of the reference kernels, and Whirl's beside them. */
@NullMarked
package dev.whirl.golden;

import org.jspecify.annotations.NullMarked;
