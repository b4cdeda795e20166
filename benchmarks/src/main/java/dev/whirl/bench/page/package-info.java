/** Results as Markdown, TSV and SVG. */
@NullMarked
package dev.whirl.bench.page;

import org.jspecify.annotations.NullMarked;
