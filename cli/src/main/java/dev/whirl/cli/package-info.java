/** The {@code whirl} command. */
@NullMarked
package dev.whirl.cli;

import org.jspecify.annotations.NullMarked;
