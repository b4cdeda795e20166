/** Everything that calls FFmpeg's libraries. Using any class here loads them. */
@NullMarked
package dev.whirl.video.ffmpeg;

import org.jspecify.annotations.NullMarked;
