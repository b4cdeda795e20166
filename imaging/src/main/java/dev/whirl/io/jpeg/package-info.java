/**
 * The coded data of 8-bit grey and colour JPEG, after ITU-T T.81. The JDK's decoder renders the whole picture again for
 * every scan of a progressive file, and neither it nor its encoder uses more than one core.
 */
@NullMarked
package dev.whirl.io.jpeg;

import org.jspecify.annotations.NullMarked;
