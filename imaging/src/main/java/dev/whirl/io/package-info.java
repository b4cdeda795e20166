/** Image files. */
@NullMarked
package dev.whirl.io;

import org.jspecify.annotations.NullMarked;
