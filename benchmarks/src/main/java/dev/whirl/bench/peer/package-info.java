/** The other libraries, and the processes that time them. */
@NullMarked
package dev.whirl.bench.peer;

import org.jspecify.annotations.NullMarked;
