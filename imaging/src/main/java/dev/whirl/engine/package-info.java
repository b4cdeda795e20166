/** What engines share: device discovery, worker threads and the automatic choice. */
@NullMarked
package dev.whirl.engine;

import org.jspecify.annotations.NullMarked;
