/** The golden diff of code: the PTX that TornadoVM generates for Whirl's kernels, beside the references'. */
@NullMarked
package dev.whirl.golden.ptx;

import org.jspecify.annotations.NullMarked;
