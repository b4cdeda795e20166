/** The benchmark command. */
@NullMarked
package dev.whirl.bench;

import org.jspecify.annotations.NullMarked;
