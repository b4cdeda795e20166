/** The YUV4MPEG2 format, with no native code. */
@NullMarked
package dev.whirl.video.y4m;

import org.jspecify.annotations.NullMarked;
