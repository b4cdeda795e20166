/** The suites, one to a result page. */
@NullMarked
package dev.whirl.bench.suite;

import org.jspecify.annotations.NullMarked;
