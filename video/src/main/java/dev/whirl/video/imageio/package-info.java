/** ImageIO plug-ins for HEIC, AVIF and WebP. They load no native code until a file is read or written. */
@NullMarked
package dev.whirl.video.imageio;

import org.jspecify.annotations.NullMarked;
