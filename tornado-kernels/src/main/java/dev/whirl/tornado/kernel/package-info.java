/** The {@code @Parallel} kernels. All have the signature of {@code dev.whirl.tornado.Kernel}; see docs/kernels.md. */
@NullMarked
package dev.whirl.tornado.kernel;

import org.jspecify.annotations.NullMarked;
