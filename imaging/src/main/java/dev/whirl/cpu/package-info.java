/** The CPU engine: tiles that stay in cache, on all cores. */
@NullMarked
package dev.whirl.cpu;

import org.jspecify.annotations.NullMarked;
