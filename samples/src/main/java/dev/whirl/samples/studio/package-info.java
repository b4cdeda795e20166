/** The studio's window. Everything here runs on the event thread, and hands slow work to a lane. */
@NullMarked
package dev.whirl.samples.studio;

import org.jspecify.annotations.NullMarked;
