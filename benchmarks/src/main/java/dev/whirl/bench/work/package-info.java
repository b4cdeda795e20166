/** What is timed, on which pixels, and how its results are checked. */
@NullMarked
package dev.whirl.bench.work;

import org.jspecify.annotations.NullMarked;
