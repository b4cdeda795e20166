/** Conversion between pictures and {@link java.awt.image.BufferedImage}. */
@NullMarked
package dev.whirl.awt;

import org.jspecify.annotations.NullMarked;
