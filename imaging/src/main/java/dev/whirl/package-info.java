/** What users call: pictures, pipelines, engines and the {@link dev.whirl.ImageOps} one-liners. */
@NullMarked
package dev.whirl;

import org.jspecify.annotations.NullMarked;
