/** Short programs to copy from. Each takes its files as arguments. */
@NullMarked
package dev.whirl.samples.examples;

import org.jspecify.annotations.NullMarked;
